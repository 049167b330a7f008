#pragma once

#include "core/base/schema.h"

namespace coppice {

/// Calls `visit(path, section, field, owner)` for every field of `schema`.
template <class Owner, class Held, class Visitor>
void visitFields(const Schema<Owner>& schema, Held& owner, const std::string& prefix, const Visitor& visit) {
    for (const Section<Owner>& section : schema) {
        const std::string sectionPrefix = *section.info.key == 0 ? prefix : prefix + section.info.key + ".";
        for (const Field<Owner>& field : section.fields) {
            visit(sectionPrefix + field.info.key, section, field, owner);
        }
    }
}

inline Error noSuchParameter(std::string_view path, std::span<const std::string> paths) {
    const std::string nearest = suggest(path, paths);
    const bool isWholeList = nearest.size() > 400;
    return Error::badInput(
        fill(translate("coppice", "there is no parameter %1; %2"),
             {inQuotes(path), isWholeList ? translate("coppice", "'coppice params' lists them") : nearest}));
}

} // namespace coppice
