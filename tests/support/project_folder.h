#pragma once

#include "core/project/forests/forest_files.h"
#include "tests/support/command_runner.h"
#include "tests/support/exports.h"
#include "tests/support/full_disk.h"
#include "tests/support/heightmaps.h"

#include <QTest>

namespace coppice::test {

/// A small plant and a small forest of it, as files, for tests of what commands do to a user's folder.
class ProjectFolder : protected CommandRunner {
protected:
    /// Starts again from `bush.tree` with its scan `bark.png`, and `wood.forest` of four sectors on `land.png`.
    void layOut() {
        QDir(m_folder.path()).removeRecursively();
        QDir().mkpath(m_folder.path());
        filledImage(16, 16, 0xFF804020).save(path("bark.png"));
        greyImage(33, 33, [](int x, int y) { return static_cast<int>(65535 * land(x, y)); }).save(path("land.png"));
        must(savePlantFile(bush(), path("bush.tree")));
        must(saveForestFile(wood(), path("wood.forest")));
    }

    [[nodiscard]] PlantSpec bush() const {
        PlantSpec plant = with(quickPreset("shrub"), {"density=0.2"});
        plant.barks[0].bark.scan.color = link("bark.png");
        return plant;
    }

    [[nodiscard]] ForestSpec wood() const {
        const Variation variation{.plant = link("bush.tree"), .seeds = 1, .neighbourhood = 0};
        return {.name = "Wood",
                .sectorSize = 32,
                .terrain = {.file = link("land.png"), .extent = 60, .high = 5},
                .layers = {{.name = "bushes", .density = 600, .spacing = 2, .variations = {variation}}}};
    }

    [[nodiscard]] QString path(const QString& name) const { return m_folder.filePath(name); }
    [[nodiscard]] std::string link(const QString& name) const { return path(name).toStdString(); }

    /// What is wrong unless the command exits with 2, says `cause`, and changes no file.
    QString faultInRefusal(const QString& line, const QString& cause) {
        const auto before = snapshotOf(m_folder.path());
        const Outcome outcome = run(line);
        if (outcome.status != 2 || !outcome.errors.contains(cause)) {
            return QString("%1: status %2, %3").arg(line).arg(outcome.status).arg(outcome.errors);
        }
        return snapshotOf(m_folder.path()) == before ? QString() : line + " changed the files";
    }

    /// Throws unless it succeeds.
    Outcome succeed(const QString& line) {
        const Outcome outcome = run(line);
        return outcome.status == 0 ? outcome : throw std::runtime_error((line + ": " + outcome.errors).toStdString());
    }
};

} // namespace coppice::test
