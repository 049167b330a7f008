#include "app/shell/preset_filters.h"

#include "app/shell/preset_browser.h"
#include "app/theme.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLineEdit>

namespace coppice {
namespace {

QComboBox* filterOf(const char* name, const QString& label,
                    std::initializer_list<std::pair<const char*, QString>> choices) {
    auto* filter = new QComboBox;
    filter->setObjectName(name);
    filter->setAccessibleName(label);
    filter->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    for (const auto& [key, text] : choices) {
        filter->addItem(text, key);
    }
    return filter;
}

} // namespace

PresetFilters::PresetFilters(PresetBrowser& browser, bool isWide) {
    auto* search = new QLineEdit;
    search->setObjectName("presetSearch");
    search->setPlaceholderText(tr("Search presets"));
    search->setAccessibleName(search->placeholderText());
    search->setClearButtonEnabled(true);
    search->addAction(icon("search"), QLineEdit::LeadingPosition);
    QComboBox* const kind = filterOf("presetKind", tr("Kind of plant"),
                                     {{"", tr("All kinds")},
                                      {"broadleaf", tr("Broadleaves")},
                                      {"conifer", tr("Conifers")},
                                      {"exotic", tr("Palms and exotics")},
                                      {"small", tr("Shrubs and bonsai")},
                                      {"hero", tr("Hero plants")},
                                      {"floor", tr("Forest floor")},
                                      {"ground", tr("Rocks and dead wood")},
                                      {"flowers", tr("Flowers")},
                                      {"stylised", tr("Stylised")},
                                      {"fantasy", tr("Fantasy")},
                                      {"examples", tr("Examples")}});
    QComboBox* const climate = filterOf("presetClimate", tr("Climate"),
                                        {{"", tr("All climates")},
                                         {"boreal", tr("Boreal")},
                                         {"temperate", tr("Temperate")},
                                         {"mediterranean", tr("Mediterranean")},
                                         {"tropical", tr("Tropical")},
                                         {"arid", tr("Arid")}});
    auto* controls = new QGridLayout;
    controls->setContentsMargins(6, 4, 6, 4);
    controls->setSpacing(4);
    controls->addWidget(search, 0, 0, 1, 2);
    controls->addWidget(kind, isWide ? 0 : 1, isWide ? 2 : 0);
    controls->addWidget(climate, isWide ? 0 : 1, isWide ? 3 : 1);
    for (int column = 0; column < controls->columnCount(); ++column) {
        controls->setColumnStretch(column, 1);
    }
    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins({});
    rows->setSpacing(0);
    rows->addLayout(controls);
    rows->addWidget(&browser, 1);
    setFocusProxy(&browser);

    const auto apply = [&browser, search, kind, climate] {
        browser.showOnly(search->text().split(' ', Qt::SkipEmptyParts), kind->currentData().toString(),
                         climate->currentData().toString());
    };
    connect(search, &QLineEdit::textChanged, this, apply);
    connect(kind, &QComboBox::currentIndexChanged, this, apply);
    connect(climate, &QComboBox::currentIndexChanged, this, apply);
}

} // namespace coppice
