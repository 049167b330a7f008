#include "app/inspector/parameter_panel.h"

#include "app/inspector/parameter_row.h"
#include "app/theme.h"

#include <QPushButton>
#include <QRandomGenerator>
#include <QToolButton>
#include <QVBoxLayout>

namespace coppice {
namespace {

QVBoxLayout* tightColumn(QWidget* owner) {
    auto* column = new QVBoxLayout(owner);
    column->setContentsMargins({});
    column->setSpacing(0);
    return column;
}

void setMember(QSet<QString>& set, const QString& item, bool member) {
    if (member) {
        set.insert(item);
    } else {
        set.remove(item);
    }
}

} // namespace

ParameterPanel::ParameterPanel() {
    tightColumn(this);
}

void ParameterPanel::showEntries(const std::vector<Entry>& entries) {
    QStringList layoutKeys;
    for (const Entry& entry : entries) {
        layoutKeys << entry.group << QString::fromStdString(entry.parameter.path) << entry.parameter.info->unit;
    }
    if (layoutKeys != m_layoutKeys) {
        m_layoutKeys = layoutKeys;
        rebuild(entries);
    }
    for (std::size_t i = 0; i < entries.size(); ++i) {
        m_rows[i]->showParameter(entries[i].parameter, entries[i].original);
        if (i + 2 < entries.size() && entries[i + 1].parameter.info->role == ParameterInfo::Role::Spread) {
            const auto inUse = [&](std::size_t at) {
                return entries[at].parameter.value != entries[at].parameter.info->defaultValue;
            };
            const char* const look = inUse(i + 1) || inUse(i + 2) ? "curve-used" : "curve";
            QToolButton& button = m_rows[i]->extraButton();
            if (button.property("look") != look) {
                button.setProperty("look", look);
                button.setIcon(icon(look));
            }
        }
    }
}

void ParameterPanel::rebuild(const std::vector<Entry>& entries) {
    if (m_content != nullptr) {
        // One of the old rows may be in the middle of the signal that led here.
        for (ParameterRow* row : m_rows) {
            row->disconnect(this);
            row->setObjectName({});
        }
        m_content->hide();
        m_content->deleteLater();
    }
    m_rows.clear();
    m_content = new QWidget;
    QVBoxLayout* column = tightColumn(m_content);
    QVBoxLayout* group = column;
    ParameterRow* main = nullptr;
    for (std::size_t i = 0; i < entries.size(); ++i) {
        const Entry& entry = entries[i];
        if (!entry.group.isEmpty() && (i == 0 || entry.group != entries[i - 1].group)) {
            group = addGroup(entry.group);
        }
        auto* row = m_rows.emplace_back(new ParameterRow(entry.parameter));
        group->addWidget(row);
        connect(row, &ParameterRow::edited, this, &ParameterPanel::edited);
        connect(row, &ParameterRow::finished, this, &ParameterPanel::finished);
        if (entry.parameter.info->role == ParameterInfo::Role::Main) {
            main = row;
        } else if (main != nullptr) {
            foldUnder(*main, *row);
        }
        if (entry.parameter.info->key == "seed") {
            addDice(*row, entry.parameter);
        }
    }
    column->addStretch();
    layout()->addWidget(m_content);
}

QVBoxLayout* ParameterPanel::addGroup(const QString& title) {
    auto* heading = new QPushButton(QString(title).replace("&", "&&"));
    auto* body = new QWidget;
    heading->setProperty("heading", true);
    m_content->layout()->addWidget(heading);
    m_content->layout()->addWidget(body);
    const auto setOpen = [this, heading, body, title](bool open) {
        heading->setIcon(icon(open ? "open-group" : "closed-group"));
        body->setVisible(open);
        setMember(m_closedGroups, title, !open);
    };
    setOpen(!m_closedGroups.contains(title));
    connect(heading, &QPushButton::clicked, body, [setOpen, body] { setOpen(body->isHidden()); });
    QVBoxLayout* column = tightColumn(body);
    column->setContentsMargins(0, 4, 0, 6);
    return column;
}

void ParameterPanel::addDice(ParameterRow& row, const Parameter& parameter) {
    QToolButton& dice = row.extraButton();
    dice.setIcon(icon("dice"));
    dice.setToolTip(tr("Pick a random seed"));
    dice.setAccessibleName(dice.toolTip());
    connect(&dice, &QToolButton::clicked, this, [this, parameter] {
        emit edited(parameter, QRandomGenerator::global()->bounded(static_cast<int>(parameter.info->slider.max) + 1));
        emit finished();
    });
}

void ParameterPanel::foldUnder(ParameterRow& main, ParameterRow& companion) {
    const QString path = main.objectName();
    QToolButton& button = main.extraButton();
    button.setToolTip(tr("Show the random spread and the curve along the parent"));
    button.setAccessibleName(button.toolTip());
    button.setCheckable(true);
    button.setChecked(m_openRows.contains(path));
    companion.setVisible(button.isChecked());
    connect(&button, &QToolButton::toggled, &companion, [this, &companion, path](bool open) {
        companion.setVisible(open);
        setMember(m_openRows, path, open);
    });
}

} // namespace coppice
