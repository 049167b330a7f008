#include "core/base/random.h"
#include "core/play/keeping.h"
#include "core/play/play_scene.h"
#include "core/project/forests/forest_format.h"
#include "core/project/plants/tree_format.h"
#include "tests/support/files.h"
#include "tests/support/worlds.h"

#include <QTest>

using namespace coppice;
using namespace coppice::test;

namespace {

using Kind = PlayEvent::Kind;

constexpr Vec3 spruce(40, 0, 40);
constexpr Vec3 apple(60, 0, 40);

std::vector<Trunk> gridOfTrunks(int across) {
    std::vector<Trunk> trunks(static_cast<std::size_t>(across) * across);
    for (int i = 0; i < across * across; ++i) {
        const int x = i % across;
        const int z = i / across;
        const Vec3 chance = Random(subKey(x, z)).inCube();
        trunks[i] = {Vec3(x, 0, z) * 6.0F + 3.0F + chance * Vec3(2.5F, 1, 2.5F),
                     glm::normalize(up + Vec3(x % 3 - 1, 0, z % 3 - 1) * 0.1F), 12,
                     0.2F + 0.1F * static_cast<float>(x % 4), 0.1F};
    }
    return trunks;
}

/// By small steps along the ray.
std::optional<float> marchedHit(std::span<const Trunk> trunks, const Vec3& from, const Vec3& direction,
                                float farthest) {
    for (int step = 0; static_cast<float>(step) < 100 * farthest; ++step) {
        const Vec3 point = from + direction * (static_cast<float>(step) / 100);
        for (const Trunk& trunk : trunks) {
            const float height = glm::dot(point - trunk.foot, trunk.axis);
            if (height > 0 && height < trunk.height &&
                glm::distance(point, trunk.foot + trunk.axis * height) <
                    lerp(trunk.footRadius, trunk.topRadius, height / trunk.height)) {
                return static_cast<float>(step) / 100;
            }
        }
    }
    return std::nullopt;
}

/// When the front of a fire on open ground reaches a place.
float arrivalAt(Vec2 place, float cell, Vec2 wind) {
    Fire fire(
        {.fireCell = cell}, [](Vec2 at, float) { return glm::length(at) < 50; }, 1);
    fire.ignite(Vec2(0), 0);
    int tenths = 0;
    while (fire.charAt(place) == 0 && fire.isAlive()) {
        fire.advance(static_cast<float>(++tenths) / 10, wind);
    }
    return static_cast<float>(tenths) / 10;
}

ForestSpec shrubbery() {
    ForestSpec forest = glade();
    forest.props.clear();
    forest.layers = {{.name = "shrubs",
                      .density = 400,
                      .spacing = 3.5F,
                      .variations = {{.plant = "shrub", .seeds = 1, .neighbourhood = 0}}}};
    forest.play = {.fireSpeed = 4};
    return forest;
}

std::ptrdiff_t countOf(const std::vector<PlayEvent>& events, Kind kind) {
    return std::ranges::count(events, kind, &PlayEvent::kind);
}

std::unique_ptr<World> worldOf(const ForestSpec& forest) {
    return std::make_unique<World>(builtForest(forest).stand->get(), forest);
}

/// The walker is put beside it first.
bool doAt(World& world, PlayAction action, const Vec3& at) {
    world.act({PlayAction::Stand, at + Vec3(0, 0, 1)});
    const bool isBegun = world.act({action, at});
    world.step();
    return isBegun;
}

} // namespace

class PlayTest : public QObject {
    Q_OBJECT

private slots:
    void theIndexAgreesWithALookAtEveryTrunk() {
        const std::vector<Trunk> trunks = gridOfTrunks(7);
        const TrunkIndex index(trunks);
        int hits = 0;
        VERIFY_NO_FAULT(forManySeeds([&](std::uint64_t seed) -> std::string {
            Random random(seed);
            const Vec3 from = Vec3(21, 7, 21) + random.inCube() * Vec3(40, 2, 40);
            const float radius = random.between(0, 25);
            const auto gapTo = [&](std::uint32_t i) {
                return glm::distance(onMap(trunks[i].foot), onMap(from)) - trunks[i].footRadius;
            };
            std::vector<std::uint32_t> near;
            for (std::uint32_t i = 0; i < trunks.size(); ++i) {
                near.insert(near.end(), gapTo(i) <= radius ? 1 : 0, i);
            }
            if (index.within(onMap(from), radius) != near ||
                index.nearest(onMap(from), radius) !=
                    (near.empty() ? std::nullopt : std::optional(std::ranges::min(near, {}, gapTo)))) {
                return "another trunk is near";
            }
            const Trunk& target = trunks[random.bits() % trunks.size()];
            const Vec3 direction = glm::normalize(target.foot + 5.0F * target.axis + 0.3F * random.inCube() - from);
            const std::optional<TrunkHit> hit = index.cast(from, direction, 40);
            const std::optional<float> marched = marchedHit(trunks, from, direction, 40);
            hits += hit && glm::dot(hit->normal, direction) < 0 ? 1 : 0;
            return marched == 0.0F || std::abs(marched.value_or(99) - (hit ? hit->distance : 99)) < 0.02F
                       ? ""
                       : "the ray meets another";
        }));
        QVERIFY(hits > 15);
    }

    void aQueryVisitsNoMoreTrunksInALargerForest() {
        std::array<std::size_t, 2> visits{};
        for (const int across : {100, 1000}) {
            const TrunkIndex index(gridOfTrunks(across));
            const TrunkQuery query{.visits = &visits[across / 1000]};
            Random random(1);
            for (int i = 0; i < 100; ++i) {
                const Vec3 place = Vec3(300, 4, 300) + random.inCube() * Vec3(200, 0, 200);
                QVERIFY(index.nearest(onMap(place), never, query));
                QVERIFY(!index.within(onMap(place), 10, query).empty());
                static_cast<void>(index.cast(place, glm::normalize(random.inCube() * Vec3(1, 0.05F, 1)), 50, query));
            }
        }
        QCOMPARE(visits[1], visits[0]);
        QVERIFY2(visits[0] > 300 && visits[0] < 9000, qPrintable(QString::number(visits[0])));
        qInfo("%zu trunks visited in 300 queries", visits[0]);
    }

    void fireKeepsItsSpeedOnAnyGrid() {
        for (const Vec2 place : {Vec2(40, 0), Vec2(-24, 32), Vec2(-12, -36)}) {
            const float finest = arrivalAt(place, 0.5F, Vec2(0));
            QVERIFY(std::abs(finest / glm::length(place) - 1) < 0.1F);
            for (const float cell : {1.0F, 2.0F, 4.0F}) {
                const float arrival = arrivalAt(place, cell, Vec2(0));
                qInfo("%g m cells: %g s against %g s", static_cast<double>(cell), static_cast<double>(arrival),
                      static_cast<double>(finest));
                QVERIFY(std::abs(arrival / finest - 1) < 0.04F);
            }
        }
        const float downwind = arrivalAt({40, 0}, 1, {0.5F, 0});
        QVERIFY(std::abs(arrivalAt({40, 0}, 4, {0.5F, 0}) / downwind - 1) < 0.04F);
        QVERIFY(downwind < 0.65F * arrivalAt({40, 0}, 1, Vec2(0)));
        QVERIFY(arrivalAt({-40, 0}, 1, {0.5F, 0}) > 2.5F * downwind);
    }

    void theSettingsSayHowFarAndHowFastFireGoes() {
        const auto burnsTheSpruce = [](float reach, bool groundBurns, float speed) {
            ForestSpec forest = glade();
            forest.play.fireReach = reach;
            forest.play.groundBurns = groundBurns;
            forest.play.fireSpeed = speed;
            const auto world = worldOf(forest);
            world->act({PlayAction::Ignite, {60, 0, 40}});
            pass(*world, 20);
            return world->wildfire().charAt({40, 40}) > 0;
        };
        QVERIFY(!burnsTheSpruce(1, false, 2) && burnsTheSpruce(12, false, 2));
        QVERIFY(burnsTheSpruce(1, true, 2) && !burnsTheSpruce(1, true, 0.5F));
    }

    void aFirebreakHolds_data() {
        QTest::addColumn<float>("cell");
        QTest::addColumn<QString>("barrier");
        QTest::newRow("none") << 2.0F << "";
        QTest::newRow("road") << 1.0F << "road";
        QTest::newRow("road under a cell") << 6.0F << "road";
        QTest::newRow("clearing") << 4.0F << "clearing";
        QTest::newRow("old burn") << 2.0F << "burn";
    }

    void aFirebreakHolds() {
        QFETCH(const float, cell);
        QFETCH(const QString, barrier);
        ForestSpec forest = shrubbery();
        forest.play.fireCell = cell;
        forest.environment.wind = 1;
        if (barrier == u"road") {
            forest.roads = {{.name = "path", .width = 1, .verge = 0, .points = {{35, -5}, {65, 105}}}};
        } else if (barrier == u"clearing") {
            forest.areas = {
                {.name = "strip", .points = {{49, -20}, {49, 50}, {49, 120}, {51, 120}, {51, 50}, {51, -20}}}};
        } else if (barrier == u"burn") {
            forest.strokes = {{.brush = Brush::Burn, .radius = 8, .strength = 1, .value = 1}};
            for (int z = 0; z <= 100; z += 2) {
                forest.strokes[0].dabs.emplace_back(50, z);
            }
        }
        const auto world = worldOf(forest);
        QVERIFY(world->act({PlayAction::Ignite, {12, 0, 50}}));
        pass(*world, 150);
        QVERIFY(!world->wildfire().fire().isAlive());
        const std::vector<PlayEvent> events = world->takeEvents();
        std::set<std::pair<float, float>> burnt;
        std::ranges::for_each(events, [&](const PlayEvent& event) { burnt.emplace(event.plant.x, event.plant.y); });
        QCOMPARE(burnt.size(), events.size());
        QVERIFY(burnt.size() > 70);
        QCOMPARE(burnt.rbegin()->first > 66, barrier.isEmpty());
        QCOMPARE(world->wildfire().charAt({80, 50}) > 0, barrier.isEmpty());
    }

    void waterAndRainPutFireOutAndLeaveTheChar() {
        for (const PlayAction action : {PlayAction::Douse, PlayAction::Rain}) {
            const auto world = worldOf(shrubbery());
            QVERIFY(!world->act({PlayAction::Douse, {50, 0, 50}}));
            world->act({PlayAction::Ignite, {50, 0, 50}});
            pass(*world, 1);
            QVERIFY(world->wildfire().fire().heatAt({50, 50}) > 0.5F);
            QVERIFY(world->act({action, {50, 0, 50}}));
            pass(*world, 5);
            QVERIFY(!world->wildfire().fire().isAlive());
            QCOMPARE(world->wildfire().fire().heatAt({50, 50}), 0.0F);
            QVERIFY(world->wildfire().charAt({50, 50}) > 0.05F && world->wildfire().charAt({50, 50}) < 1);
            QCOMPARE(world->wildfire().charAt({85, 50}), 0.0F);
        }
    }

    void trunksStopTheWalkerAndCrownsDoNot() {
        const auto world = worldOf(glade());
        const Trunk& trunk = world->stand()->trunks()[world->stand()->plantAt(onMap(spruce)).value()];
        for (const float aside : {0.0F, 1.5F}) {
            world->act({PlayAction::Stand, spruce + Vec3(aside, 0, 5)});
            float least = 9;
            for (int tick = 0; tick < 240; ++tick) {
                world->step({{0, 1}});
                least =
                    std::min(least, glm::distance(world->now().walker.place, onMap(trunk.foot + 0.9F * trunk.axis)));
            }
            QVERIFY(std::abs(least - std::max(aside, trunk.footRadius + Walking::walkerRadius)) < 0.1F);
        }
        QVERIFY(world->now().walker.place.y < 37);
    }

    void undergrowthBendsAndSpringsBackByItsVariation() {
        // The greatest tilt, and the greatest swing the other way after the walker has gone.
        const auto tiltsOf = [](float rotationPerForce, float restitution) {
            ForestSpec forest = shrubbery();
            forest.layers[0].variations[0].rotationPerForce = rotationPerForce;
            forest.layers[0].variations[0].restitution = restitution;
            const auto world = worldOf(forest);
            const std::uint32_t shrub = world->stand()->trunks().nearest({50, 50}, 9).value();
            world->act({PlayAction::Stand, world->stand()->footOf(shrub) - Vec3(0.2F, 0, 0)});
            Vec2 range(0);
            for (int tick = 0; tick < 900; ++tick) {
                if (tick == 240) {
                    world->act({PlayAction::Stand, Vec3(0)});
                }
                world->step();
                for (const Sway& sway : sceneOf(*world).sways) {
                    const float tilt = sway.plant == shrub ? sway.bend.x / radians(1) : 0;
                    range = {tick == 238 && sway.plant == shrub ? glm::length(sway.bend) / radians(1) : range.x,
                             std::max(range.y, -tilt)};
                }
            }
            return world->isAtRest() ? range : Vec2(-1);
        };
        QCOMPARE(tiltsOf(0, 0.5F).x, 0.0F);
        QVERIFY(std::abs(tiltsOf(3, 0.5F).x - 3 * 7) < 2);
        QVERIFY(std::abs(tiltsOf(6, 0.5F).x - 6 * 7) < 4);
        QVERIFY(tiltsOf(5, 0).y >= 0 && tiltsOf(5, 0).y < 0.5F);
        QVERIFY(tiltsOf(5, 1).y > 15);
    }

    void aBlastSwingsWhatIsInReachAwayFromIt() {
        const auto world = worldOf(glade());
        world->act({PlayAction::Blast, {74, 0, 40}});
        pass(*world, 0.5F);
        PlayScene scene = sceneOf(*world);
        QCOMPARE(scene.sways.size(), 2U);
        for (const Sway& sway : scene.sways) {
            QVERIFY(world->stand()->footOf(sway.plant) != spruce && sway.rustle > 0);
        }
        QVERIFY(scene.sways[0].bend.x < -0.02F && !scene.leaves.empty());
        pass(*world, 25);
        scene = sceneOf(*world);
        QVERIFY(world->isAtRest() && scene.sways.empty() && scene.leaves.empty() && !scene.fruit.empty());
    }

    void fruitFallsBouncesIsGatheredAndComesBack() {
        const auto world = worldOf(glade());
        const std::uint32_t tree = world->stand()->plantAt(onMap(apple)).value();
        const std::size_t crop = world->windfalls().fruitOn(tree).size();
        QVERIFY(doAt(*world, PlayAction::Pick, apple + up * 2.5F));
        QCOMPARE(world->windfalls().fruitOn(tree).size(), crop - 1);
        const Timber& timber = world->stand()->timberOf(tree);
        QCOMPARE(fruitLeft(timber, world->trees().stateOf(tree)->picked).triangles(),
                 timber.mesh->fruit.triangles() / crop * (crop - 1));

        QVERIFY(doAt(*world, PlayAction::Shake, apple));
        const std::size_t loose = world->now().fruit.size();
        QVERIFY(loose > crop / 10 && loose < crop / 3);
        QCOMPARE(world->windfalls().fruitOn(tree).size(), crop - 1 - loose);
        float bounce = 0;
        for (int tick = 0; tick < 300; ++tick) {
            world->step();
            const LooseFruit& fruit = world->now().fruit[0];
            bounce = fruit.landed == notYet ? 0 : std::max(bounce, fruit.position.y);
        }
        QVERIFY(bounce > 2 * timber.spec.foliages[0].fruit.size);
        QCOMPARE(countOf(world->takeEvents(), Kind::FruitFallen), std::ptrdiff_t(loose));
        for (const LooseFruit& fruit : world->now().fruit) {
            QVERIFY(fruit.velocity == Vec3(0) &&
                    std::abs(fruit.position.y - timber.spec.foliages[0].fruit.size / 2) < 1e-4F);
        }
        QVERIFY(doAt(*world, PlayAction::Pick, world->now().fruit[0].position));
        QVERIFY(world->now().walker.fruit > 1);
        QCOMPARE(world->now().walker.fruit - 1 + world->now().fruit.size(), loose);

        for (int month = 0; month < 12; ++month) {
            QVERIFY(world->windfalls().fruitOn(tree).size() < crop || month > 9);
            world->act({PlayAction::Month});
        }
        QCOMPARE(world->windfalls().fruitOn(tree).size(), crop);
    }

    void anAxeNotchesFellsAndBucksAndTheStumpGrowsAgain() {
        const auto world = worldOf(glade());
        const std::uint32_t tree = world->stand()->plantAt(onMap(spruce)).value();
        QVERIFY(!doAt(*world, PlayAction::Axe, {10, 0, 10}));
        float notch = 0;
        for (int blow = 0; blow < 3; ++blow) {
            doAt(*world, PlayAction::Axe, spruce);
            QVERIFY(world->trees().stateOf(tree)->notch > std::exchange(notch, world->trees().stateOf(tree)->notch));
            QVERIFY(world->trees().standing().accepts(tree));
        }
        doAt(*world, PlayAction::Axe, spruce);
        QVERIFY(!world->stand()->trunks().nearest(onMap(spruce), 3, world->trees().standing()));
        pass(*world, 8);
        doAt(*world, PlayAction::Saw, spruce);
        std::vector<PlayEvent> events = world->takeEvents();
        std::erase_if(events, [](const PlayEvent& event) {
            return event.plant != onMap(spruce) || event.kind == Kind::FruitFallen;
        });
        QCOMPARE(events.size(), 2U);
        QVERIFY(events[0].kind == Kind::Landed &&
                glm::dot(events[0].at - spruce, world->trees().fellings().at(tree).cut.toward) > 5);
        QVERIFY(events[1].kind == Kind::Bucked && events[1].count > 3);

        QVERIFY(doAt(*world, PlayAction::Sow, spruce));
        pass(*world, 6);
        QCOMPARE(sceneOf(*world).alterations.at(0).age, 0.5F);
        pass(*world, 7);
        QCOMPARE(countOf(world->takeEvents(), Kind::Matured), 1);
        QVERIFY(world->trees().stateOf(tree) == nullptr && world->trees().standing().accepts(tree));
    }

    void aSavedWorldEndsAsOneThatWentOn() {
        const int end = tickAt(40);
        const auto whole = worldOf(glade());
        QVERIFY(playScript(*whole, everyAction(), end).empty());
        const std::vector<PlayEvent> events = whole->takeEvents();
        for (const Kind kind : {Kind::Matured, Kind::Landed, Kind::Bucked, Kind::FruitFallen, Kind::Burnt}) {
            QVERIFY2(countOf(events, kind) > 0, qPrintable(QString::number(static_cast<int>(kind))));
        }
        // Saved every 37 ticks: in a stride, a fall, a bounce, a fire and a shower.
        ForestSpec forest = glade();
        std::vector<PlayEvent> seen;
        for (int tick = 37; tick < end + 37; tick += 37) {
            World world(whole->stand(), forest);
            playScript(world, everyAction(), std::min(tick, end));
            std::ranges::copy(world.takeEvents(), std::back_inserter(seen));
            keep(world, forest);
            const ForestSpec saved = std::exchange(forest, must(parseForest(formatForest(forest), "saved")));
            QVERIFY(saved == forest);
        }
        QVERIFY(*forest.aftermath.state == whole->state());
        QVERIFY(seen == events);

        PlantSpec plant = preset("apple");
        plant.aftermath = forest.aftermath;
        QVERIFY(must(parseTree(formatTree(plant), "saved")) == plant);
    }

    void randomPlayStaysSoundAndCanBeSaved() {
        ForestSpec hills = glade();
        hills.terrain = {.extent = 100, .high = 30, .hillSize = 60, .samples = 51};
        hills.layers = {{.name = "grass",
                         .density = 900,
                         .spacing = 2,
                         .variations = {{.plant = "grass", .seeds = 1, .neighbourhood = 0}}}};
        const std::shared_ptr<const Stand> stand = builtForest(hills).stand->get();
        VERIFY_NO_FAULT(forManySeeds([&](std::uint64_t seed) -> std::string {
            Random random(seed);
            ForestSpec forest = hills;
            World world(stand, forest);
            for (int round = 0; round < 12; ++round) {
                const Prop& near = forest.props[random.bits() % 3];
                const Vec2 place = Vec2(near.x, near.z) + onMap(random.inCube()) * square(random.unit()) * 6.0F;
                doAt(world, static_cast<PlayAction>(random.bits() % 15), stand->terrain().pointAt(place));
                pass(world, square(random.unit()) * 2, {onMap(random.inCube())});
            }
            keep(world, forest);
            const Result<ForestSpec> saved = parseForest(formatForest(forest), "saved");
            if (!saved) {
                return saved.error().message;
            }
            World loaded(stand, *saved);
            pass(world, 1);
            pass(loaded, 1);
            return loaded.state() == world.state() && sceneOf(loaded).alterations == sceneOf(world).alterations
                       ? ""
                       : "they part";
        }));
    }

    void whatIsKeptOutlivesItsTree() {
        ForestSpec forest = glade();
        const auto world = worldOf(forest);
        doAt(*world, PlayAction::Saw, spruce);
        keep(*world, forest);
        forest.props[0].x += 5;
        const auto moved = worldOf(forest);
        pass(*moved, 5);
        QVERIFY(moved->trees().fellings().empty() && moved->now().trees == world->now().trees);
    }

    void badScriptsAndStatesNameTheirLine() {
        for (const auto& [text, cause] : {std::pair{"steps: []", "s:1: this is not a play script"},
                                          {"format: 1\nsteps:\n  - {do: axxe}", "s:3: do: 'axxe'"},
                                          {"format: 1\nsteps:\n  - {time: 1}", "s:3: the step does nothing"},
                                          {"format: 1\nsteps:\n  - {do: axe, at: [1,5, 2]}", "s:3: at: "},
                                          {"format: 1\nsteps:\n  - {do: axe, time: 1,5}", "s:3: time: "}}) {
            VERIFY_CONTAINS(parsePlayScript(text, "s").error().message.c_str(), cause);
        }
        for (const auto& [text, cause] : {std::pair{"{tick: -4}", "f:3: tick: "},
                                          {"{trees: [{notch: 3}]}", "f:3: notch: "},
                                          {"{fire: [{cells: '1@x'}]}", "f:3: cells: "},
                                          {"{walker: {at: [nan, 1]}}", "f:3: at: "}}) {
            VERIFY_CONTAINS(
                parseForest(std::string("format: 1\nlayers: {}\naftermath: ") + text, "f").error().message.c_str(),
                cause);
        }
    }
};

QTEST_GUILESS_MAIN(PlayTest)
#include "tst_play.moc"
