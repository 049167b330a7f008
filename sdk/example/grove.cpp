// Writes a birch and the places of a forest's plants into the current folder.

#include <coppice.h>

#include <iostream>

int main() {
    try {
        auto birch = coppice::sdk::Plant::open("birch");
        birch.set("seed", "7");
        birch.set("height", "9");
        for (const coppice::sdk::Surface& surface : birch.build()) {
            std::cout << surface.material << ": " << surface.indices.size() / 3 << " triangles\n";
        }
        birch.write("birch.glb");

        std::vector<std::string> warnings;
        const auto wood = coppice::sdk::Forest::open("mixed-wood");
        std::cout << wood.place(warnings).size() << " plants\n";
        wood.write("wood.props", warnings);
        for (const std::string& warning : warnings) {
            std::cerr << warning << '\n';
        }
    } catch (const coppice::sdk::Failure& failure) {
        std::cerr << failure.what() << '\n';
        return 1;
    }
}
