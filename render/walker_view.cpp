#include "render/walker_view.h"

namespace coppice {

ForestCamera cameraOf(const World& world) {
    const Walker& walker = world.now().walker;
    ForestCamera camera{world.walkerFoot() + up * ForestCamera::eyeHeight, walker.yaw, walker.pitch};
    if (walker.isSeen) {
        camera.eye += 0.9F * camera.right() + 0.1F * up - 5.4F * camera.forward();
        camera.eye.y = std::max(camera.eye.y, std::max(world.stand()->terrain().heightAt(onMap(camera.eye)) + 0.5F,
                                                       world.walkerFoot().y + 1));
    }
    return camera;
}

ForestView viewOf(const World& world, int width, int height, PlayAction tool) {
    PlayScene scene = sceneOf(world);
    scene.tool = tool;
    return {.width = width,
            .height = height,
            .camera = cameraOf(world),
            .seconds = std::fmod(world.seconds(), 3600.0F),
            .play = std::make_shared<const PlayScene>(std::move(scene))};
}

} // namespace coppice
