#include "app/materials/mix_editor.h"

#include "app/documents/plant_document.h"
#include "app/inspector/parameter_panel.h"
#include "app/inspector/value_editor.h"
#include "app/theme.h"
#include "core/base/text.h"
#include "core/plant/spec/part_tree.h"
#include "core/plant/spec/plant_parameters.h"
#include "core/plant/spec/plant_schema.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QPushButton>
#include <QToolButton>

namespace coppice {
namespace {

const ParameterInfo& weightInfo() {
    static const ParameterInfo info{.key = "weight",
                                    .label = COPPICE_TR_NOOP("Weight"),
                                    .slider = {0, 10},
                                    .hard = shareWeights,
                                    .defaultValue = 1.0F};
    return info;
}

} // namespace

MixEditor::MixEditor(PlantDocument& document)
    : m_document(document), m_mixIn(new QPushButton(tr("Mix In a Material"))), m_settings(new ParameterPanel) {
    setObjectName("mix");
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    m_mixIn->setObjectName("mixIn");
    m_settings->setContentsMargins(0, 0, 10, 0);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 6, 0, 0);
    column->setSpacing(2);
    column->addWidget(m_settings);
    column->addWidget(m_mixIn);
    connect(m_mixIn, &QPushButton::clicked, this, &MixEditor::mixIn);
    connect(m_settings, &ParameterPanel::edited, &document, &PlantDocument::setParameter);
    connect(m_settings, &ParameterPanel::finished, &document, &PlantDocument::finishGesture);
}

void MixEditor::addRow() {
    const std::size_t index = m_rows.size();
    const Row& row =
        m_rows.emplace_back(Row{new QWidget, new QComboBox, ValueEditor::create(weightInfo()), new QToolButton});
    row.whole->setObjectName(QString("share%1").arg(index));
    row.material->setAccessibleName(tr("Material"));
    row.material->setToolTip(tr("What this part wears"));
    row.material->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    row.remove->setIcon(icon("remove"));
    row.remove->setProperty("small", true);
    row.remove->setToolTip(tr("Take this material off the part"));
    row.remove->setAccessibleName(row.remove->toolTip());
    auto* line = new QHBoxLayout(row.whole);
    line->setContentsMargins(10, 0, 10, 0);
    line->addWidget(row.material, 2);
    line->addWidget(row.weight, 3);
    line->addWidget(row.remove);
    static_cast<QBoxLayout*>(layout())->insertWidget(static_cast<int>(index), row.whole);

    connect(row.material, &QComboBox::activated, this, [this, index, box = row.material] {
        change([&](std::vector<MaterialShare>& shares) {
            shares.resize(std::max(shares.size(), index + 1));
            shares[index].name = box->currentData().toString().toStdString();
            std::erase_if(shares, [](const MaterialShare& share) { return share.name.empty(); });
        });
    });
    connect(row.weight, &ValueEditor::edited, this, [this, index](const Value& weight) {
        change([&](std::vector<MaterialShare>& shares) { shares[index].weight = std::get<float>(weight); }, false);
    });
    connect(row.weight, &ValueEditor::finished, &m_document, &PlantDocument::finishGesture);
    connect(row.remove, &QToolButton::clicked, this, [this, index] {
        change([&](std::vector<MaterialShare>& shares) {
            shares.erase(shares.begin() + static_cast<std::ptrdiff_t>(index));
        });
    });
}

std::vector<MaterialShare> MixEditor::shares() const {
    const PlantSpec& plant = m_document.plant();
    const Part& part = *findPart(plant, m_part);
    std::vector<MaterialShare> shares = sharesOf(part);
    for (MaterialShare& share : shares) { // A file may spell a name in another way.
        share.name = nameOf(plant, *findMaterial(plant, share.name));
    }
    if (const std::vector<WornMaterial> worn = materialsWornBy(plant, part); shares.empty() && !worn.empty()) {
        shares.push_back({nameOf(plant, worn.front().material)});
    }
    return shares;
}

QStringList MixEditor::wearableNames(const Part& part) const {
    QStringList names;
    for (const MaterialId material : materialsOf(m_document.plant())) {
        if (canWear(part.skin, material.kind)) {
            names << QString::fromStdString(nameOf(m_document.plant(), material));
        }
    }
    return names;
}

void MixEditor::change(const std::function<void(std::vector<MaterialShare>&)>& edit, bool finishes) {
    std::vector<MaterialShare> changed = shares();
    edit(changed);
    m_document.editInGesture(
        tr("Change the Materials of %1").arg(QString::fromStdString(m_part)),
        [&](PlantSpec& plant) { findPart(plant, m_part)->material.shares = formatShares(changed); });
    if (finishes) {
        m_document.finishGesture();
    }
}

void MixEditor::mixIn() {
    const QStringList names = wearableNames(*findPart(m_document.plant(), m_part));
    change([&](std::vector<MaterialShare>& shares) {
        const auto unworn = std::ranges::find_if(names, [&](const QString& name) {
            return std::ranges::count(shares, name.toStdString(), &MaterialShare::name) == 0;
        });
        if (unworn != names.end()) {
            shares.push_back({unworn->toStdString()});
        }
    });
}

void MixEditor::showRows(const Part& part) {
    const std::vector<MaterialShare> worn = shares();
    const QStringList names = wearableNames(part);
    const std::size_t count = std::max<std::size_t>(worn.size(), 1);
    while (m_rows.size() < count) {
        addRow();
    }
    for (std::size_t i = 0; i < m_rows.size(); ++i) {
        const Row& row = m_rows[i];
        row.whole->setVisible(i < count);
        row.weight->setVisible(count > 1);
        row.remove->setVisible(count > 1);
        row.material->clear();
        if (part.skin == Skin::Mesh && count == 1) {
            row.material->addItem(tr("Its own colours"), QString());
        }
        for (const QString& name : names) {
            row.material->addItem(name, name);
        }
        if (i < worn.size()) {
            row.material->setCurrentIndex(row.material->findData(QString::fromStdString(worn[i].name)));
            row.weight->showValue(worn[i].weight);
        }
    }
    m_mixIn->setVisible(!worn.empty() && std::ssize(worn) < names.size());
}

void MixEditor::setPart(const QString& name) {
    static const Section<Part> section = mixSection();
    m_part = name.toStdString();
    const Part* const part = findPart(m_document.plant(), m_part);
    setVisible(part != nullptr && section.applies(*part));
    if (isHidden()) {
        return;
    }
    showRows(*part);
    std::vector<ParameterPanel::Entry> entries;
    for (const Field<Part>& field : section.fields) {
        if (field.info.key != "mix" && field.isEnabled(*part)) {
            const std::string path = pathPrefix(part->name) + section.info.key + "." + field.info.key;
            entries.push_back({{path, &section.info, &field.info, field.get(*part)}, field.info.defaultValue, {}});
        }
    }
    m_settings->showEntries(entries);
}

} // namespace coppice
