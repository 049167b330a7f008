#pragma once

#include "core/project/terrain/terrain_files.h"
#include "tests/support/plants.h"

#include <QImage>
#include <QtEndian>

namespace coppice::test {

/// Rolling ground from 0 to 1 that is alike in no two directions.
inline float land(int x, int y) {
    const Vec2 place(x, y);
    return 0.5F + 0.3F * sine(0.11F * place.x + 0.03F * place.y) + 0.19F * sine(0.07F * place.y + 1);
}

template <class T>
QByteArray rawLand(int columns, int rows, float scale, ByteOrder order = ByteOrder::Little) {
    QByteArray bytes(static_cast<qsizetype>(sizeof(T)) * columns * rows, 0);
    for (int i = 0; i < columns * rows; ++i) {
        const auto sample = static_cast<T>(land(i % columns, i / columns) * scale);
        char* const place = bytes.data() + sizeof(T) * i;
        order == ByteOrder::Big ? qToBigEndian(sample, place) : qToLittleEndian(sample, place);
    }
    return bytes;
}

inline QImage greyImage(int columns, int rows, const std::function<int(int, int)>& sampleAt) {
    QImage image(columns, rows, QImage::Format_Grayscale16);
    for (int i = 0; i < columns * rows; ++i) {
        reinterpret_cast<quint16*>(image.scanLine(i / columns))[i % columns] =
            static_cast<quint16>(sampleAt(i % columns, i / columns));
    }
    return image;
}

inline QImage filledImage(int columns, int rows, QRgb color) {
    QImage image(columns, rows, QImage::Format_ARGB32);
    image.fill(color);
    return image;
}

inline Terrain terrainOf(const TerrainSpec& spec) {
    std::vector<std::string> warnings;
    Terrain terrain = must(readTerrain(spec, warnings));
    return warnings.empty() ? std::move(terrain) : throw std::runtime_error(warnings.front());
}

/// Empty if it can be read.
inline QString faultOf(const TerrainSpec& spec) {
    std::vector<std::string> warnings;
    const Result<Terrain> terrain = readTerrain(spec, warnings);
    return terrain ? QString() : QString::fromStdString(terrain.error().message);
}

} // namespace coppice::test
