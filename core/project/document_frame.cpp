#include "core/project/document_frame.h"

#include "core/base/try.h"

namespace coppice {
namespace {

struct EndMark {
    bool isPromised = false;
    bool isFound = false;
};

int lastLine(const YamlNode& node) {
    return node.items.empty() ? node.line : lastLine(*node.items.back());
}

bool hasKey(const YamlNode& map, std::string_view key) {
    for (std::size_t i = 0; i < map.items.size(); i += 2) {
        if (sameKey(trimmed(map.items[i]->text), key)) {
            return true;
        }
    }
    return false;
}

} // namespace

std::string framedDocument(int version, const std::string& name, const std::string& body) {
    return fill("format: %1\nend_mark: true\nname: %2\n", {std::to_string(version), yamlScalar(name)}) + body +
           "end: true\n";
}

Status readFramedDocument(const SchemaReader& reader, const YamlNode& root, std::vector<KeyReader> readers,
                          std::string_view lastKey, const std::string& causeIfLacking) {
    EndMark end;
    const Schema<EndMark> schema{SectionBuilder<EndMark>({"", ""})
                                     .add(&EndMark::isPromised, {"end_mark", "", ""})
                                     .add(&EndMark::isFound, {"end", "", ""})
                                     .build()};
    std::ranges::move(reader.readersFor(schema, end), std::back_inserter(readers));
    readers.push_back({"format", [](const YamlNode&, int) { return Status(); }});
    const Status read = reader.readMap(root, root.line, readers);
    // A cut often leaves half a key or a value, which is not the news.
    if (end.isPromised && !(read ? end.isFound : hasKey(root, "end"))) {
        return reader.refuse(lastLine(root),
                             translate("coppice", "the file has no last line 'end: true', and may have "
                                                  "been cut short; add that line to open what is left"));
    }
    TRY(read);
    if (!hasKey(root, lastKey)) {
        return reader.refuse(lastLine(root), causeIfLacking);
    }
    return {};
}

} // namespace coppice
