#include "core/formats/images/exr.h"

#include "core/base/limits.h"

#include <IexBaseExc.h>
#include <ImfChannelList.h>
#include <ImfFrameBuffer.h>
#include <ImfHeader.h>
#include <ImfIO.h>
#include <ImfInputFile.h>
#include <ImfRgbaFile.h>
#include <ImfStdIO.h>
#include <QIODevice>

namespace coppice {
namespace {

class ExrStream : public Imf::IStream {
public:
    explicit ExrStream(QIODevice& device) : Imf::IStream(""), m_device(device) { device.seek(0); }

    bool read(char* into, int count) override {
        if (m_device.read(into, count) != count) {
            throw Iex::InputExc("cut short");
        }
        return !m_device.atEnd();
    }
    std::uint64_t tellg() override { return static_cast<std::uint64_t>(m_device.pos()); }
    void seekg(std::uint64_t place) override {
        m_device.seek(static_cast<qint64>(std::min(place, static_cast<std::uint64_t>(m_device.size()))));
    }

private:
    QIODevice& m_device;
};

struct OpenExrFile {
    explicit OpenExrFile(QIODevice& device) : stream(device), file(stream) {}

    ExrStream stream;
    Imf::InputFile file;
};

/// Red, green and blue; or else luminance, or whatever the first channel is called. Alpha comes last.
std::vector<std::string> channelsOf(const Imf::ChannelList& list) {
    std::vector<std::string> all;
    for (auto channel = list.begin(); channel != list.end(); ++channel) {
        all.emplace_back(channel.name());
    }
    const auto has = [&](const std::string& name) { return list.findChannel(name) != nullptr; };
    if (all.empty()) {
        return all;
    }
    const std::string layer = has("R") || has("Y") ? "" : all.front().substr(0, all.front().rfind('.') + 1);
    std::vector<std::string> names{has(layer + "Y") ? layer + "Y" : all.back()};
    if (has(layer + "R") && has(layer + "G") && has(layer + "B")) {
        names = {layer + "R", layer + "G", layer + "B"};
    }
    if (has(layer + "A") && names.front() != layer + "A") {
        names.push_back(layer + "A");
    }
    return names;
}

bool readExrRows(Imf::InputFile& file, std::span<const std::string> names, QSize size, const Raster::TakeRun& take) {
    constexpr int bandRows = 256; // The most that any of its compressions packs together.
    const Imath::Box2i window = file.header().dataWindow();
    const auto width = static_cast<std::size_t>(size.width());
    std::vector<float> band(names.size() * bandRows * width);
    for (int top = 0; top < size.height(); top += bandRows) {
        const int rows = std::min(bandRows, size.height() - top);
        const Imath::V2i origin = window.min + Imath::V2i(0, top);
        Imf::FrameBuffer frame;
        for (std::size_t channel = 0; channel < names.size(); ++channel) {
            frame.insert(names[channel],
                         Imf::Slice::Make(Imf::FLOAT, &band[channel * bandRows * width], origin, size.width(), rows));
        }
        file.setFrameBuffer(frame);
        file.readPixels(origin.y, origin.y + rows - 1);
        for (int i = 0; i < rows * std::ssize(names); ++i) {
            const int channel = i / rows;
            if (!take({0, top + i % rows}, channel,
                      std::span(band).subspan((channel * bandRows + i % rows) * width, width))) {
                return false;
            }
        }
    }
    return true;
}

} // namespace

std::optional<Raster> openExr(QIODevice& device) try {
    // It takes memory as it opens a file. Sizes a little past our limit still open, and are refused by name.
    Imf::Header::setMaxImageSize(8 * limits::imageSide, 8 * limits::imageSide);
    Imf::Header::setMaxTileSize(4096, 4096);
    const auto open = std::make_shared<OpenExrFile>(device);
    const Imf::Header& header = open->file.header();
    const std::vector<std::string> names = channelsOf(header.channels());
    if (names.empty()) {
        return std::nullopt;
    }
    const QSize size(header.dataWindow().size().x + 1, header.dataWindow().size().y + 1);
    return Raster{.size = size,
                  .channels = static_cast<int>(names.size()),
                  .bits = header.channels()[names.front()].type == Imf::HALF ? 16 : 32,
                  .isPremultiplied = true,
                  .read = [open, names, size](int count, const Raster::TakeRun& take) {
                      try {
                          return readExrRows(open->file, std::span(names).first(static_cast<std::size_t>(count)), size,
                                             take);
                      } catch (const Iex::BaseExc&) {
                          return false;
                      }
                  }};
} catch (const std::exception&) {
    return std::nullopt;
}

std::string encodeExr(const Grid<std::array<std::uint16_t, 4>>& halves) {
    static_assert(sizeof(Imf::Rgba) == sizeof(halves(0, 0)));
    Imf::StdOSStream stream;
    { // It is finished when it goes.
        Imf::RgbaOutputFile file(stream, Imf::Header(halves.width(), halves.height()), Imf::WRITE_RGBA);
        file.setFrameBuffer(reinterpret_cast<const Imf::Rgba*>(halves.cells().data()), 1, halves.width());
        file.writePixels(halves.height());
    }
    return stream.str();
}

} // namespace coppice
