#pragma once

#include "core/formats/file_batch.h"

namespace coppice {

/// Writes what `produce` gives as base64, without holding it.
inline Status writeBase64(const FileProducer& produce, const WritePiece& write) {
    constexpr std::size_t pieceBytes = 3 << 18U;
    QByteArray waiting; // Base64 takes three bytes at a time.
    const auto flush = [&](qsizetype count) {
        const QByteArray letters = waiting.first(count).toBase64();
        waiting.remove(0, count);
        return write({letters.constData(), static_cast<std::size_t>(letters.size())});
    };
    Status produced = produce([&](std::string_view bytes) {
        bool goesOn = true;
        for (std::size_t start = 0; start < bytes.size() && goesOn; start += pieceBytes) {
            const std::string_view piece = bytes.substr(start, pieceBytes);
            waiting.append(piece.data(), std::ssize(piece));
            goesOn = flush(waiting.size() / 3 * 3);
        }
        return goesOn;
    });
    flush(waiting.size());
    return produced;
}

} // namespace coppice
