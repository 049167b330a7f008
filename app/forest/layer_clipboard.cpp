#include "app/forest/layer_clipboard.h"

#include "app/forest/forest_document.h"
#include "app/forest/forest_editing.h"
#include "app/labels.h"
#include "core/base/try.h"
#include "core/project/forests/biome_files.h"
#include "core/project/forests/forest_format.h"

#include <QClipboard>
#include <QGuiApplication>

namespace coppice {
namespace {

Result<Biome> layersOf(ForestSpec forest, ForestItem item) {
    if (item.kind == ForestItem::Kind::Biome) {
        Result<Biome> biome = loadWholeBiome(forest.biomes[item.index].file);
        TRY(biome);
        TRY(applySliders(*biome, forest.biomes[item.index].sliders));
        return biome;
    }
    if (item.isMember()) {
        forest.layers = {ForestLayer(forest.layers[item.index])};
    }
    return biomeOfLayers(forest);
}

} // namespace

void copyLayers(ForestDocument& document) {
    const Result<Biome> layers = layersOf(document.forest(), document.selection());
    if (layers) {
        QGuiApplication::clipboard()->setText(QString::fromStdString(formatBiome(*layers)));
    } else {
        emit document.refused(messageOf(layers.error()));
    }
}

Result<ForestItem> pasteLayers(ForestSpec& forest) {
    const Result<Biome> layers = parseBiome(QGuiApplication::clipboard()->text().toStdString(), {});
    if (!layers) {
        return Error::badInput(
            translate("coppice", "the clipboard holds no layers; copy some from the outliner first"));
    }
    return addLayers(forest, layers->contents);
}

} // namespace coppice
