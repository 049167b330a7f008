#include "app/inspector/section_entries.h"

#include "app/labels.h"
#include "core/forest/forest_parameters.h"
#include "core/plant/spec/plant_schema.h"

namespace coppice {
namespace {

template <class Spec>
std::vector<ParameterPanel::Entry> entriesOf(const Schema<Spec>& schema, const Spec& spec, const Spec& opened,
                                             bool (*isWanted)(std::string_view)) {
    std::vector<ParameterPanel::Entry> entries;
    for (const Section<Spec>& section : schema) {
        if (!isWanted(section.info.key) || !section.applies(spec)) {
            continue;
        }
        const std::string prefix = *section.info.key == 0 ? "" : std::string(section.info.key) + ".";
        for (const Field<Spec>& field : section.fields) {
            entries.push_back(
                {{prefix + field.info.key, &section.info, &field.info, field.get(spec), field.isEnabled(spec)},
                 field.get(opened),
                 translated(section.info.label)});
        }
    }
    return entries;
}

} // namespace

std::vector<ParameterPanel::Entry> entriesOfSections(const PlantSpec& plant, const PlantSpec& opened,
                                                     bool (*isWanted)(std::string_view)) {
    return entriesOf(plantSchema(), plant, opened, isWanted);
}

std::vector<ParameterPanel::Entry> entriesOfSections(const ForestSpec& forest, const ForestSpec& opened,
                                                     bool (*isWanted)(std::string_view)) {
    return entriesOf(forestSchema(), forest, opened, isWanted);
}

bool matchesSearch(const Parameter& parameter, const QStringList& words) {
    const QString names = translated(parameter.info->label) + ' ' + translated(parameter.section->label) + ' ' +
                          QString::fromStdString(parameter.path);
    const QString help = ' ' + translated(parameter.info->help);
    return std::ranges::all_of(words, [&](const QString& word) {
        return names.contains(word, Qt::CaseInsensitive) || help.contains(' ' + word, Qt::CaseInsensitive);
    });
}

} // namespace coppice
