#include "app/forest/biome_menu.h"

#include "app/forest/forest_document.h"
#include "app/forest/forest_editing.h"
#include "app/language.h"
#include "app/shell/dialogs.h"
#include "app/theme.h"
#include "core/project/forests/biome_files.h"

namespace coppice {

BiomeMenu::BiomeMenu(ForestDocument& document, QWidget& parent) : QMenu(tr("Add a B&iome"), &parent) {
    setIcon(coppice::icon("biome"));
    menuAction()->setObjectName("add-biome");
    for (const Preset& preset : biomePresets()) {
        addAction(titleOf(preset.name), this, [&document, name = preset.name] {
            add(document, name);
        })->setObjectName("add-biome-" + preset.name);
    }
    addSeparator();
    addAction(tr("From a File…"), this, [&document, &parent] {
        for (const QString& path : askWhatToRead(parent, tr("Add a Biome"), {fileFilter()}, Folder::Plants)) {
            add(document, path);
        }
    })->setObjectName("add-biome-file");
}

QString BiomeMenu::fileFilter() {
    return tr("Biomes (*.biome)");
}

void BiomeMenu::add(ForestDocument& document, const QString& fileOrPreset) {
    document.editItems(tr("Add a Biome"), [&](ForestSpec& forest) {
        return addBiome(forest, fileOrPreset.toStdString(), document.selection());
    });
}

} // namespace coppice
