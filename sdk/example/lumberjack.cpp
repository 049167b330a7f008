// Opens a forest's package, fells a tree near a place, and sets fire to the wood there.
// Usage: lumberjack PACKAGE X Z

#include <coppice_play.h>

#include <iostream>

namespace {

void work(coppice::play::Level& level, float x, float z) {
    std::cout << level.treeCount() << " plants; the ground is at " << level.heightAt(x, z) << " m\n";
    for (const std::uint32_t number : level.within(x, z, 20)) {
        if (!level.tree(number).isUndergrowth && level.fell(number, 90)) {
            int frames = 0;
            for (; !level.tree(number).isDown; ++frames) {
                level.advance(1.0F / 60); // A game would draw it at level.poseOf(number).
            }
            std::cout << level.tree(number).model << " lies still after " << frames << " frames\n";
            break;
        }
    }
    if (level.ignite(x, z)) {
        std::cout << level.advance(60, 0.3F, 0).size() << " plants burn in a minute\n";
    }
}

} // namespace

int main(int count, char** words) {
    if (count != 4) {
        std::cerr << "Usage: lumberjack PACKAGE X Z\n";
        return 2;
    }
    try {
        coppice::play::Level level(words[1]);
        work(level, std::stof(words[2]), std::stof(words[3]));
    } catch (const std::exception& problem) {
        std::cerr << problem.what() << '\n';
        return 1;
    }
    return 0;
}
