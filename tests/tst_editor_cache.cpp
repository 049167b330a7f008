#include "core/project/placements/props_files.h"
#include "tests/support/exports.h"
#include "tests/support/files.h"
#include "tests/support/forest_driver.h"

using namespace coppice;
using namespace coppice::test;

namespace {

void openFile(ForestDriver& editor, const QString& path) {
    editor.willChooseFile(path);
    editor.trigger("open");
}

} // namespace

class EditorCacheTest : public QObject {
    Q_OBJECT

private slots:
    void reopensFromACacheAndKeepsItFresh() {
        ForestDriver editor;
        const ForestAsset first = editor.waitForForest();
        const QString cache = editor.path("small.props");
        Placements fewer = *first.placements;
        fewer.sectors[0].layers[0].resize(3);
        must(commit([&](ExportJob& job) { return exportCache(first.spec, *first.terrain, fewer, cache, job); }));
        openFile(editor, cache);
        QCOMPARE(editor.waitForForest().placements->count(), 3U);

        must(editor.document().edit("Seed", [](ForestSpec& forest) {
            forest.layers[0].seed = 5;
            return Status();
        }));
        const std::size_t plants = editor.waitForForest().placements->count();
        QVERIFY(plants > 30);
        editor.trigger("save");
        QTRY_COMPARE_WITH_TIMEOUT(must(examineCache(cache)).plants, plants, 300'000);

        editor.open(first.spec);
        QCOMPARE(editor.waitForForest().placements->count(), first.placements->count());
        VERIFY_CONTAINS(editor.waitForForest().warnings.at(0).c_str(), "small.props: the cache is stale");

        write(editor.path("alone.props"), contentsOf(cache));
        openFile(editor, editor.path("alone.props"));
        VERIFY_CONTAINS(editor.messages.join(' '), "It is sound");
        write(editor.path("alone.props"), contentsOf(cache).chopped(1));
        openFile(editor, editor.path("alone.props"));
        VERIFY_CONTAINS(editor.messages.join(' '), "alone.props: the cache is cut short");
    }

    void anImportShowsItsNotesAndHasNoFile() {
        ForestDriver editor;
        openFile(editor, sourcePath("tests/fixtures/meadow.deterrain"));
        VERIFY_CONTAINS(editor.messages.join(' '), "The forest was imported");
        QCOMPARE(editor.forest().layers.at(1).name, "Grass");
        QVERIFY(editor.document().filePath().isEmpty());
    }
};

QTEST_MAIN(EditorCacheTest)
#include "tst_editor_cache.moc"
