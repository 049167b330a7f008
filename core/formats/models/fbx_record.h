#pragma once

#include "core/formats/file_batch.h"

#include <list>
#include <span>

namespace coppice {

/// A node of a binary FBX 7.4 file: a name, properties and children.
class FbxRecord {
public:
    struct Bytes {
        std::string_view data;
    };

    explicit FbxRecord(std::string name = {}) : m_name(std::move(name)) {}

    /// The child lasts as long as this does.
    template <class... Properties>
    FbxRecord& add(const char* name, const Properties&... properties) {
        FbxRecord& child = m_children.emplace_back(name);
        (child.append(properties), ...);
        return child;
    }

    /// As a file whose top level is its children.
    Status writeFile(const WritePiece& write) const;

private:
    void append(std::int32_t number);
    void append(std::int64_t number);
    void append(double number);
    void append(bool truth);
    void append(const char* text) { append(std::string(text)); }
    void append(const std::string& text);
    void append(Bytes bytes);
    void append(const std::vector<std::int32_t>& numbers);
    void append(const std::vector<double>& numbers);
    void appendArray(char type, std::size_t count, std::span<const std::byte> bytes);

    [[nodiscard]] bool needsTerminator() const { return !m_children.empty() || m_count == 0; }
    [[nodiscard]] std::size_t size() const;
    void writeAt(std::size_t offset, const WritePiece& write) const;

    std::string m_name;
    std::string m_properties;
    std::uint32_t m_count = 0;
    std::list<FbxRecord> m_children;
};

/// Begins a file with the records that no scene changes, in centimetres with +Y up.
FbxRecord fbxPreamble();

/// As an object's first text has it.
std::string fbxName(const std::string& name, const char* kind);

} // namespace coppice
