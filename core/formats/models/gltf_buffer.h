#pragma once

#include "core/formats/file_batch.h"

#include <span>

namespace coppice {

/// The one buffer of a glTF file. Stretches that are cheap to make again need not be held, so a file can be far larger
/// than the memory that writing it takes.
class GltfBuffer {
public:
    [[nodiscard]] std::size_t size() const { return m_size; }

    /// Pads them to a multiple of four, and returns their offset.
    std::size_t append(std::span<const std::byte> bytes);
    /// Runs `fill`, which appends, and then lets go of its bytes. `remake` must give an equal buffer of them.
    void appendTransient(const std::function<void()>& fill, std::function<GltfBuffer()> remake);

    /// False if `write` has asked to stop.
    bool writeTo(const WritePiece& write) const;

private:
    struct Stretch {
        std::string bytes;
        std::function<GltfBuffer()> remake = {};
    };

    std::vector<Stretch> m_stretches;
    std::size_t m_size = 0;
};

} // namespace coppice
