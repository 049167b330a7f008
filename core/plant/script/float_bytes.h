#pragma once

#include <QByteArray>

#include <algorithm>
#include <span>
#include <vector>

// Arrays of numbers pass between the program, the script's process and the script as the bytes of floats.

namespace coppice {

inline std::vector<float> floatsOf(const QByteArray& bytes) {
    std::vector<float> numbers(static_cast<std::size_t>(bytes.size()) / sizeof(float));
    if (!bytes.isNull()) { // GCC 14 warns of a read past the one byte that stands for a null array.
        std::copy_n(bytes.constData(), numbers.size() * sizeof(float), reinterpret_cast<char*>(numbers.data()));
    }
    return numbers;
}

inline QByteArray bytesOf(std::span<const float> numbers) {
    return {reinterpret_cast<const char*>(numbers.data()), static_cast<qsizetype>(numbers.size_bytes())};
}

} // namespace coppice
