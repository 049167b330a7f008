#include "core/formats/models/gltf_buffer.h"

namespace coppice {

std::size_t GltfBuffer::append(std::span<const std::byte> bytes) {
    std::string padded((bytes.size() + 3) / 4 * 4, 0);
    std::ranges::copy(bytes, reinterpret_cast<std::byte*>(padded.data()));
    const std::size_t offset = std::exchange(m_size, m_size + padded.size());
    m_stretches.push_back({std::move(padded)});
    return offset;
}

void GltfBuffer::appendTransient(const std::function<void()>& fill, std::function<GltfBuffer()> remake) {
    const std::size_t held = m_stretches.size();
    fill();
    m_stretches.resize(held);
    m_stretches.push_back({{}, std::move(remake)});
}

bool GltfBuffer::writeTo(const WritePiece& write) const {
    return std::ranges::all_of(m_stretches, [&](const Stretch& stretch) {
        return stretch.remake ? stretch.remake().writeTo(write) : write(stretch.bytes);
    });
}

} // namespace coppice
