#include "app/cli/command_line.h"

#include "app/cli/commands.h"
#include "app/cli/forest_commands.h"
#include "app/cli/idle_options.h"
#include "app/cli/usage.h"
#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/base/try.h"
#include "core/export/formats.h"

#include <CLI/CLI.hpp>
#include <QCoreApplication>

#include "app/cli/forest_options.h"
#include "app/cli/forest_pictures.h"
#include "app/cli/play_command.h"
#include "app/fonts.h"
#include "core/formats/cache/disk_cache.h"
#include "render/devices.h"
#include <QGuiApplication>
#include <iostream>

namespace coppice::cli {
namespace {

constexpr int badInputStatus = 2;

/// CLI11's own range lets "nan" through.
CLI::Validator within(float low, float high) {
    return CLI::Range(low, high) & CLI::Validator(
                                       [](const std::string& text) {
                                           return std::isnan(std::strtof(text.c_str(), nullptr)) ? "not a number" : "";
                                       },
                                       "");
}

void addRenderOptions(CLI::App& command, Options& options) {
    command.add_option("--size", options.size, "The picture's size in pixels")->type_name("WxH")->capture_default_str();
    command.add_option("--yaw", options.yaw, "Degrees around the plant")->check(within(-36000, 36000));
    command.add_option("--pitch", options.pitch, "Degrees above the target")->check(within(-85, 88));
    command.add_option("--distance", options.distance, "Metres from the target")->check(within(0.05F, 5000));
    command.add_option("--target-height", options.targetHeight, "Aim this many metres up the plant's axis")
        ->check(within(0, 1000));
    command.add_option("--sun-azimuth", options.sunAzimuth, "Degrees from +Z toward +X")->check(within(-360, 360));
    command.add_option("--sun-elevation", options.sunElevation, "Degrees above the horizon")->check(within(1, 89));
    command.add_option("--view", options.view, "shaded, wireframe, skeleton, normals or overdraw");
    command.add_option("--levels", options.levels, "Draw every LOD: side-by-side or by-distance");
    command.add_flag("--colliders", options.colliders, "Draw the colliders over the plant");
    command.add_flag("--orthographic", options.isOrthographic, "Draw without perspective");
    command.add_flag("--saved-camera", options.usesSavedCamera,
                     "Look from where the editor did when the plant was saved");
    command.add_flag("--grid", options.grid, "Draw a metre grid");
    command.add_flag("--figure", options.figure, "Draw a person for scale");
}

Usage usageOf(const CLI::App& command) {
    Usage usage{command.get_name(), command.get_description(), command.get_footer()};
    for (const CLI::Option* option : command.get_options()) {
        OptionUsage& described = usage.options.emplace_back();
        described.help = option->get_description();
        for (const auto& [dashes, names] : {std::pair{"-", &option->get_snames()}, {"--", &option->get_lnames()}}) {
            std::ranges::transform(*names, std::back_inserter(described.flags),
                                   [prefix = dashes](const std::string& name) { return prefix + name; });
        }
        const std::string type = option->get_expected_max() == 0 ? "" : option->get_type_name();
        described.value = described.flags.empty() ? option->get_name() : type.substr(0, type.find(':'));
    }
    for (const CLI::App* inner : command.get_subcommands({})) {
        usage.commands.push_back(usageOf(*inner));
    }
    return usage;
}

class Parser {
public:
    using Command = std::function<Status(const Options&)>;

    Parser() {
        m_app.set_version_flag("--version", "coppice " COPPICE_VERSION);
        m_app.footer("With no command, opens the editor. PLANT is a .tree file, a model or a preset's name.\n"
                     "FOREST is a .forest file, a .deterrain or a forest preset's name.\n"
                     "Exit status: 0 done, 2 bad input or usage, 1 any other failure.");
        m_app.require_subcommand(0, 1);
        m_app.add_option("FILE", m_options.plant, "A plant to open in the editor");
        addCommonOptions(m_app);

        add(m_app, "presets", "List the built-in plants and forests", printPresets);
        add(m_app, "devices", "List the graphics devices, and why any cannot draw", printDevices);
        addPlantOrForest(add(m_app, "params",
                             "List the parameters of a plant or a forest, with the paths that --set takes",
                             printParameters));
        CLI::App& info =
            add(m_app, "info", "Print the figures of a plant, an outline, a terrain, a forest or a cache", printInfo);
        info.add_option("FILE", m_options.plant,
                        "A plant, a forest, a .props cache, a terrain, or an .svg, .fxg or image file")
            ->required();
        info.add_option("--at", m_options.at, "Describe the ground at this place")->type_name("X,Z");
        add(m_app, "leaves", "List the library of outlines", printLibrary);
        CLI::App& leaf =
            add(m_app, "leaf", "Write a leaf as .svg, .fxg, .png, or .glb for its flat blade", convertLeaf);
        leaf.add_option("IN", m_options.plant, "An .svg, .fxg, image or .tree file, or a library leaf's name")
            ->required();
        leaf.add_option("-o,--output", m_options.output, "The file to write; its extension chooses the format")
            ->required();
        leaf.add_flag("--maps", m_options.maps,
                      "Beside a .png, write its normal, roughness, translucency and underside maps");
        addBake();
        addExport();
        addPlantOrForest(
            add(m_app, "collect", "Copy a plant or a forest with all the files that it uses", collectFiles))
            .add_option("-o,--output", m_options.output, "The .tree or .forest to write; the rest go into NAME-files")
            ->required();
        CLI::App& render =
            addPlant(add(m_app, "render", "Write a picture of a plant, as the viewport draws it", renderPicture));
        render.add_option("-o,--output", m_options.output, "The .png file to write")->required();
        addRenderOptions(render, m_options);
        render.add_option("--at", m_options.at, "The place in a forest to look at, or to stand on")->type_name("X,Z");
        render.add_flag("--eye-level", m_options.eyeLevel, "See a forest as someone who stands in it");
        CLI::Option* frames = render.add_option("--frames", m_options.frames, "Write this many numbered pictures")
                                  ->check(CLI::Range(1, 9999));
        render
            .add_option("--animate", m_options.animate, "What changes over the frames: wind, turntable, growth or year")
            ->needs(frames);
        render.add_option("--fps", m_options.framesPerSecond, "Frames to a second of the wind's clock")
            ->check(within(0.01F, 1000))
            ->needs(frames);
        addGallery();
        addPlay();

        CLI::App& bench = *m_app.add_subcommand("bench", "Measure speed")->require_subcommand(1)->fallthrough();
        addPlant(add(bench, "tree", "Time the best rebuild of a plant's mesh on one thread", benchTree));
        addPlant(add(bench, "drag", "Time the new mesh after each move of a drag that bends the trunk", benchDrag));
        addPlant(add(bench, "leaf", "Time the best rebuild of a plant after a change to its leaf", benchLeaf));
        addRenderOptions(
            addPlant(add(bench, "weather", "Time a frame with and without wind, season and rain", benchWeather)),
            m_options);
        CLI::App& scatter = add(bench, "scatter", "Time the best bake of three layers with rules", benchScatter);
        scatter.add_flag("--natural", m_options.benchesNatural, "In the natural arrangement");
        scatter.add_option("--corrections", m_options.benchCorrections, "With this many plants pinned or removed")
            ->check(CLI::Range(0, 60000));
        scatter.add_option("--plants", m_options.benchPlants, "About this many")->check(CLI::Range(100, 20'000'000));
        addForestBench(bench);
        addReference();
    }

    int run(int argc, char** argv, const Command& openEditor) {
        try {
            m_app.parse(argc, argv);
        } catch (const CLI::ParseError& problem) {
            return m_app.exit(problem) == 0 ? 0 : badInputStatus;
        }
        const auto limit = m_threads ? std::make_unique<ThreadLimit>(*m_threads) : nullptr;
        Status outcome = m_options.device.empty() ? Status() : blaming("--device", requireDevice(m_options.device));
        if (outcome) {
            outcome = m_chosen ? runChosen(argc, argv) : openEditor(m_options);
        }
        printWarnings(passedOverDevices());
        if (!outcome) {
            std::cerr << outcome.error().message << '\n';
            return outcome.error().kind == Error::Kind::BadInput ? badInputStatus : 1;
        }
        if (!std::cout.flush()) {
            std::cerr << "cannot write the standard output; the disk may be full\n";
            return 1;
        }
        return 0;
    }

private:
    void addExport() {
        CLI::App& command = addPlantOrForest(add(
            m_app, "export",
            fill("Write a plant as %1; or a forest as %2", {listExtensions(&ExportFormat::takesPlants, ".tree"),
                                                            listExtensions(&ExportFormat::takesForests, ".forest")}),
            exportFile));
        command.add_option(
            "-o,--output", m_options.output,
            "The file to write; its extension chooses the format. Without it, where the plant was last exported");
        command.add_option("--ages", m_options.setAges, "A set with the plant at each of these ages")->type_name("A,B");
        command.add_option("--seasons", m_options.setSeasons, "The same for seasons")->type_name("A,B");
        command.add_option("--states", m_options.setStates, "The same for states")->type_name("A,B");
        command
            .add_option("--targets", m_options.setTargets,
                        "A folder for each of these profiles, such as godot,unity.fbx")
            ->type_name("A,B");
        command.add_option("--library", m_options.library, "Other plants to write with it, which share its atlas")
            ->type_name("A;B");
        command.add_option("--textures", m_options.textures, "loose, embedded or auto")->type_name("WHERE");
        command.add_flag("--dry-run", m_options.isDryRun, "List the files and their cost, and write nothing");
    }

    void addBake() {
        CLI::App& bake = add(m_app, "bake", "Write where each plant of a forest stands", bakeForest);
        bake.add_option("FOREST", m_options.plant, "A .forest file or a forest preset's name")->required();
        bake.add_option("-o,--output", m_options.output, "The .props, .csv or .depfc file to write")->required();
        bake.add_option("--sector", m_options.sector, "Only this sector, counting from 0")->type_name("X,Z");
        CLI::App& merge = add(m_app, "merge", "Join the caches of sectors that were baked apart", mergeCacheFiles);
        merge.add_option("CACHE", m_options.plants, "The .props files, in any order")->required();
        merge.add_option("-o,--output", m_options.output, "The .props file to write")->required();
        add(m_app, "merge-forests", "Merge two edits of a .forest into OURS, as git's merge driver", mergeForestFiles)
            .add_option("BASE_OURS_THEIRS", m_options.plants, "The common ancestor, and the two edits")
            ->required()
            ->expected(3);
    }

    void addReference() {
        const auto print = [this](const Options& options) -> Status {
            if (m_referenceFormat == "markdown") {
                return printReference(options);
            }
            std::cout << (m_referenceFormat == "man" ? manualPageOf : bashCompletionOf)(usageOf(m_app));
            return {};
        };
        add(m_app, "reference", "Print the table of all parameters as Markdown", print)
            .add_option("--format", m_referenceFormat, "Or the commands, as a page for man or as completion for bash")
            ->type_name("markdown|man|bash")
            ->check(CLI::IsMember({"markdown", "man", "bash"}));
    }

    void addPlay() {
        CLI::App& play =
            addPlantOrForest(add(m_app, "play", "Run a script of deeds, and print what happened", playScripted));
        play.preparse_callback([this](std::size_t) { m_options.size = "1280x720"; });
        play.add_option("--script", m_options.script, "The steps; without any, time only passes")->type_name("FILE");
        play.add_option("--until", m_options.until, "Seconds on the world's clock; by default 10 after the last step")
            ->check(within(0, 86400));
        play.add_option("--save", m_options.save, "Write the plant or forest with the result kept")->type_name("FILE");
        CLI::Option* output =
            play.add_option("-o,--output", m_options.output, "A .png of the end, as the walker sees it");
        play.add_option("--frames", m_options.frames, "Write this many numbered pictures, evenly up to the end")
            ->check(CLI::Range(1, 9999))
            ->needs(output);
        play.add_option("--size", m_options.size, "The pictures' size in pixels")->type_name("WxH");
    }

    void addForestBench(CLI::App& bench) {
        CLI::App& forest = add(bench, "forest", "Time a frame of a square of oaks, or of a forest", benchForest);
        forest.preparse_callback([this](std::size_t) { m_options.size = "1920x1080"; });
        forest.add_option("--trees", m_options.benchTrees, "About this many oaks")
            ->check(CLI::Range(1, 4'000'000))
            ->excludes(forest.add_option("FOREST", m_options.plant, "A forest to time from its home view"));
        forest.add_option("--walk", m_options.walk, "Also find the slowest of N by N views at eye level")
            ->type_name("N")
            ->check(CLI::Range(1, 100));
        forest.add_flag("--moving", m_options.isMoving, "Fly the camera ahead between the frames");
        forest.add_option("--size", m_options.size, "The picture's size in pixels")->type_name("WxH");
    }

    void addGallery() {
        CLI::App& gallery =
            add(m_app, "gallery", "Write a contact sheet of plants, and check their meshes", renderGallery);
        gallery.preparse_callback([this](std::size_t) {
            m_options.size = "400x480";
            m_needsFonts = true;
        });
        gallery.add_option("PLANT", m_options.plants, "Files or presets; all the presets if there are none");
        gallery.add_option("-o,--output", m_options.output, "The .png file to write")->required();
        for (const auto& [name, values] : {std::pair{"--seeds", &m_options.seeds},
                                           {"--ages", &m_options.ages},
                                           {"--looks", &m_options.looks},
                                           {"--seasons", &m_options.seasons},
                                           {"--lods", &m_options.lods}}) {
            gallery.add_option(name, *values, "A picture for each")
                ->type_name("A,B")
                ->delimiter(',')
                ->allow_extra_args(false);
        }
        gallery.add_option("--columns", m_options.columns, "Pictures in a row")->check(CLI::Range(1, 1000));
        gallery.add_flag("--numbered", m_options.numbered, "Label the pictures with numbers instead of names");
        addRenderOptions(gallery, m_options);
        gallery.get_option("--size")->default_str("400x480");
    }

    Status runChosen(int argc, char** argv) const {
#ifdef Q_OS_LINUX // Elsewhere the usual platform needs no display, and only it finds the fonts.
        if (m_needsFonts) {
            qputenv("QT_QPA_PLATFORM", "offscreen");
        }
#endif
        int nameOnly = std::min(argc, 1);
        const auto application = m_needsFonts ? std::make_unique<QGuiApplication>(nameOnly, argv)
                                              : std::make_unique<QCoreApplication>(nameOnly, argv);
        if (m_needsFonts) {
            addBundledFonts();
        }
        DiskCache::use(m_usesCache ? DiskCache::ofUser() : nullptr);
        try {
            return m_chosen(m_options);
        } catch (const std::bad_alloc&) {
            return Error::failure("out of memory").at(m_options.plant);
        }
    }

    void addCommonOptions(CLI::App& command) {
        command.add_option("--seed", m_options.seed, "Grow another individual")->type_name("N");
        command
            .add_option_function<std::string>(
                "--set", [this](const std::string& setting) { m_options.settings.push_back(setting); },
                "Change one parameter; may be repeated")
            ->type_name("PATH=VALUE")
            ->trigger_on_parse();
        command.add_option("--age", m_options.age, "From 0 for a seedling to 1 for the mature plant")
            ->type_name("0..1");
        command.add_option("--look", m_options.look, "natural, painterly or toon")->type_name("NAME");
        command
            .add_option("--season", m_options.season, "spring, summer, autumn, winter, snow, or a fraction of the year")
            ->type_name("NAME");
        command.add_option("--wind", m_options.wind, "From still air to a strong wind")->type_name("0..1");
        command.add_option("--wet", m_options.wet, "From dry to soaked")->type_name("0..1");
        command.add_option("--time", m_options.time, "Seconds on the wind's clock")->check(within(0, 100000));
        command
            .add_option(
                "--profile", m_options.profile,
                "generic, godot, unity, unreal, web, nanite or blender. A forest then goes into a folder, as a package")
            ->type_name("NAME");
        command.add_option("--state", m_options.state, "standing, notched, stump, fallen, logs or burnt")
            ->type_name("NAME");
        command.add_option("--lod", m_options.lod, "Only this LOD: 0 to 4, or impostor")->type_name("LOD");
        command.add_option("--triangles", m_options.triangles, "The budget of the finest LOD")->type_name("N");
        command.add_option("--variants", m_options.variants, "Export this many seeds as numbered files")
            ->type_name("N");
        command.add_flag("--all-seasons", m_options.allSeasons, "Export every season, as material variants");
        command.add_option("--prune", m_options.prunes, "Remove a branch and what it carries")
            ->type_name("BRANCH_ID")
            ->allow_extra_args(false);
        CLI::Option* mutate = command
                                  .add_option("--mutate", m_options.mutation,
                                              "Nudge the unlocked parameters; each number gives another plant")
                                  ->type_name("N");
        command.add_option("--mutation-amount", m_options.mutationAmount, "How far --mutate goes")
            ->type_name("0..1")
            ->check(within(0, 1))
            ->needs(mutate);
        command.add_flag("--no-random-state", m_options.leavesOutChance,
                         "Write a .tree that opens as another individual each time");
        command.add_option("--bark", m_options.bark, "Use the bark of this plant or preset, or this scan")
            ->type_name("FILE");
        command
            .add_option("--material", m_options.materials,
                        "Add a bark, foliage or surface, or a copy of PLANT:MATERIAL")
            ->type_name("NAME=SOURCE")
            ->allow_extra_args(false);
        command.add_option("--leaf", m_options.leaf, "Use this outline, leaf image or library leaf")->type_name("FILE");
        command.add_flag("--card", m_options.asCard, "The leaf image shows whole twigs, fronds or tufts");
        command.add_option("--opacity", m_options.opacity, "The opacity map of a leaf image")->type_name("FILE");
        command.add_option("--normal", m_options.normal, "The normal map of a leaf image")->type_name("FILE");
        command.add_option("--shapes", m_options.shapes, "Only these shapes or scanned leaves, as info numbers them")
            ->type_name("N,N")
            ->delimiter(',')
            ->allow_extra_args(false);
        command.add_option("--terrain", m_options.terrain, "This ground in place of a forest's own")->type_name("FILE");
        command.add_option("--extent", m_options.extent, "From a terrain's first column to its last")
            ->type_name("METRES");
        command.add_option("--heights", m_options.heights, "The heights of a terrain's black and white")
            ->type_name("LOW,HIGH");
        command.add_option("--biome", m_options.biomes, "Add this biome over a forest's whole terrain")
            ->type_name("FILE-or-PRESET")
            ->allow_extra_args(false);
        command.add_option("--remove", m_options.removals, "Remove the scattered plant nearest to this place")
            ->type_name("X,Z")
            ->allow_extra_args(false);
        command
            .add_option("--pin", m_options.pins,
                        "Keep the scattered plant nearest to this place, whatever the rules say")
            ->type_name("X,Z")
            ->allow_extra_args(false);
        command.add_flag("--allow-missing", m_options.allowsMissing,
                         "Write with stand-ins where an input is missing or unreadable");
        command.add_option("--device", m_options.device, "Draw with the device whose name contains this")
            ->type_name("NAME");
        command.add_option("--threads", m_threads, "Use at most this many threads")->check(CLI::Range(1, 1024));
    }

    void noteGivenOptions(const CLI::App& command) {
        for (const CLI::Option* option : command.parse_order()) {
            for (const std::string& name : option->get_lnames()) {
                m_options.given.insert("--" + name);
            }
        }
    }

    CLI::App& add(CLI::App& parent, const char* name, const std::string& help, const Command& command) {
        CLI::App& added = *parent.add_subcommand(name, help);
        added.callback([this, command, &added, word = &parent == &m_app ? std::string(name) : parent.get_name()] {
            noteGivenOptions(m_app);
            noteGivenOptions(added);
            m_usesCache = word != "bench" || added.get_name() == "forest"; // The others time what it would spare.
            m_chosen = [word, command](const Options& options) -> Status {
                TRY(refuseIdleOptions(word, options));
                return command(options);
            };
        });
        addCommonOptions(added);
        added.add_flag("--json", m_options.json, "Print the result as one JSON value");
        return added;
    }

    CLI::App& addPlant(CLI::App& command) {
        command.add_option("PLANT", m_options.plant, "A .tree file, a model or a preset's name")->required();
        return command;
    }

    CLI::App& addPlantOrForest(CLI::App& command) {
        command.add_option("PLANT", m_options.plant, "A .tree file, a model, a .forest file or a preset's name")
            ->required();
        return command;
    }

    CLI::App m_app{"A tree and forest editor for game artists", "coppice"};
    Options m_options;
    std::optional<int> m_threads;
    std::string m_referenceFormat = "markdown";
    Command m_chosen;
    bool m_needsFonts = false;
    bool m_usesCache = true;
};

} // namespace

int run(int argc, char** argv, const std::function<Status(const Options&)>& openEditor) {
    return Parser().run(argc, argv, openEditor);
}

} // namespace coppice::cli
