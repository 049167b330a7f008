#pragma once

#include "core/formats/file_batch.h"

#include <utility>

namespace coppice {

/// Gathers short texts into pieces, since a large mesh's text is many times its size.
class TextPieces {
public:
    explicit TextPieces(const WritePiece& write) : m_write(write) {}

    void add(std::string_view text) {
        constexpr std::size_t pieceBytes = 1U << 20U;
        m_text += text;
        if (m_text.size() >= pieceBytes) {
            flush();
        }
    }

    void flush() { m_write(std::exchange(m_text, {})); }

private:
    const WritePiece& m_write;
    std::string m_text;
};

} // namespace coppice
