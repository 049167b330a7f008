#include "core/formats/models/fbx_record.h"

#include "core/base/text.h"
#include "core/formats/byte_writer.h"

#include <QByteArray>

namespace coppice {
namespace {

using namespace std::string_view_literals;

constexpr std::int32_t fbxVersion = 7400;
constexpr std::size_t fbxRecordHeader = 13;

// Autodesk's reader checks these three against each other. A fixed time also keeps exports repeatable.
constexpr const char* fbxTime = "1970-01-01 10:00:00:000";
constexpr auto fbxFileId = "\x28\xB3\x2A\xEB\xB6\x24\xCC\xC2\xBF\xC8\xB0\x2A\xA9\x2B\xFC\xF1"sv;
constexpr auto fbxFooterCode = "\xFA\xBC\xAB\x09\xD0\xC8\xD4\x66\xB1\x76\xFB\x83\x1C\xF7\x26\x7E"sv;
constexpr auto fbxEnding = "\xF8\x5A\x8C\x6A\xDE\xF5\xD9\x7E\xEC\xE9\x0C\xE3\x75\x8F\x29\x0B"sv;

std::string littleEndian(std::int64_t value, int size) {
    ByteWriter writer;
    writer.integer(value, size);
    return writer.bytes;
}

} // namespace

void FbxRecord::append(std::int32_t number) {
    m_properties += 'I' + littleEndian(number, 4);
    m_count += 1;
}

void FbxRecord::append(std::int64_t number) {
    m_properties += 'L' + littleEndian(number, 8);
    m_count += 1;
}

void FbxRecord::append(double number) {
    m_properties += 'D' + littleEndian(std::bit_cast<std::int64_t>(number), 8);
    m_count += 1;
}

void FbxRecord::append(bool truth) {
    m_properties += 'C' + littleEndian(truth ? 1 : 0, 1);
    m_count += 1;
}

void FbxRecord::append(const std::string& text) {
    m_properties += 'S' + littleEndian(std::ssize(text), 4) + text;
    m_count += 1;
}

void FbxRecord::append(Bytes bytes) {
    m_properties.append('R' + littleEndian(std::ssize(bytes.data), 4)).append(bytes.data);
    m_count += 1;
}

void FbxRecord::append(const std::vector<std::int32_t>& numbers) {
    appendArray('i', numbers.size(), std::as_bytes(std::span(numbers)));
}

void FbxRecord::append(const std::vector<double>& numbers) {
    appendArray('d', numbers.size(), std::as_bytes(std::span(numbers)));
}

void FbxRecord::appendArray(char type, std::size_t count, std::span<const std::byte> bytes) {
    static_assert(std::endian::native == std::endian::little);
    constexpr int quickLevel = 2;
    constexpr int lengthThatQtAdds = 4;
    const QByteArray packed =
        qCompress(reinterpret_cast<const uchar*>(bytes.data()), std::ssize(bytes), quickLevel).mid(lengthThatQtAdds);
    m_properties += type + littleEndian(static_cast<std::int64_t>(count), 4) + littleEndian(count == 0 ? 0 : 1, 4) +
                    littleEndian(packed.size(), 4) + packed.toStdString();
    m_count += 1;
}

std::size_t FbxRecord::size() const {
    std::size_t sum = fbxRecordHeader + m_name.size() + m_properties.size() + (needsTerminator() ? fbxRecordHeader : 0);
    for (const FbxRecord& child : m_children) {
        sum += child.size();
    }
    return sum;
}

void FbxRecord::writeAt(std::size_t offset, const WritePiece& write) const {
    write(littleEndian(static_cast<std::int64_t>(offset + size()), 4) + littleEndian(m_count, 4) +
          littleEndian(std::ssize(m_properties), 4) + littleEndian(std::ssize(m_name), 1) + m_name + m_properties);
    offset += fbxRecordHeader + m_name.size() + m_properties.size();
    for (const FbxRecord& child : m_children) {
        child.writeAt(offset, write);
        offset += child.size();
    }
    write(std::string(needsTerminator() ? fbxRecordHeader : 0, '\0'));
}

Status FbxRecord::writeFile(const WritePiece& write) const {
    if (size() > 2'000'000'000) {
        return Error::badInput(translate("coppice", "the file would pass FBX's limit of 2 GB; set a triangle limit"));
    }
    const std::string header = std::string("Kaydara FBX Binary  \0\x1A\0"sv) + littleEndian(fbxVersion, 4);
    write(header);
    std::size_t offset = header.size();
    for (const FbxRecord& child : m_children) {
        child.writeAt(offset, write);
        offset += child.size();
    }
    offset += fbxRecordHeader + fbxFooterCode.size();
    write(std::string(fbxRecordHeader, '\0')
              .append(fbxFooterCode)
              .append(16 - offset % 16 + 4, '\0')
              .append(littleEndian(fbxVersion, 4))
              .append(120, '\0')
              .append(fbxEnding));
    return {};
}

FbxRecord fbxPreamble() {
    FbxRecord file;
    FbxRecord& header = file.add("FBXHeaderExtension");
    header.add("FBXHeaderVersion", 1003);
    header.add("FBXVersion", fbxVersion);
    header.add("EncryptionType", 0);
    FbxRecord& time = header.add("CreationTimeStamp");
    for (const auto& [name, value] : {std::pair{"Version", 1000},
                                      {"Year", 1970},
                                      {"Month", 1},
                                      {"Day", 1},
                                      {"Hour", 10},
                                      {"Minute", 0},
                                      {"Second", 0},
                                      {"Millisecond", 0}}) {
        time.add(name, value);
    }
    header.add("Creator", "Coppice");
    file.add("FileId", FbxRecord::Bytes{fbxFileId});
    file.add("CreationTime", fbxTime);
    file.add("Creator", "Coppice");

    FbxRecord& settings = file.add("GlobalSettings");
    settings.add("Version", 1000);
    FbxRecord& properties = settings.add("Properties70");
    for (const auto& [name, value] : {std::pair{"UpAxis", 1},
                                      {"UpAxisSign", 1},
                                      {"FrontAxis", 2},
                                      {"FrontAxisSign", 1},
                                      {"CoordAxis", 0},
                                      {"CoordAxisSign", 1},
                                      {"OriginalUpAxis", 1},
                                      {"OriginalUpAxisSign", 1}}) {
        properties.add("P", name, "int", "Integer", "", value);
    }
    for (const char* name : {"UnitScaleFactor", "OriginalUnitScaleFactor"}) {
        properties.add("P", name, "double", "Number", "", 1.0);
    }
    FbxRecord& documents = file.add("Documents");
    documents.add("Count", 1);
    documents.add("Document", std::int64_t{1}, "Scene", "Scene").add("RootNode", std::int64_t{0});
    file.add("References");
    return file;
}

std::string fbxName(const std::string& name, const char* kind) {
    return std::string(name).append("\0\1"sv).append(kind);
}

} // namespace coppice
