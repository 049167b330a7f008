#include "core/plant/spec/material_mix.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/base/try.h"

namespace coppice {
namespace {

Error cannotWear(const PlantSpec& plant, const Part& part, MaterialId material) {
    const std::string cause = part.skin == Skin::Cards
                                  ? translate("coppice", "the part %1 is made of cards, and %2 is not a foliage")
                                  : translate("coppice", "the part %1 is made of wood, and %2 is a foliage");
    return Error::badInput(fill(cause, {inQuotes(part.name), inQuotes(nameOf(plant, material))}));
}

} // namespace

Result<std::vector<MaterialShare>> parseShares(std::string_view text) {
    std::vector<MaterialShare> shares;
    for (const std::string_view entry : split(text, ";")) {
        if (trimmed(entry).empty()) {
            continue;
        }
        const std::size_t equals = entry.find('=');
        MaterialShare& share = shares.emplace_back();
        share.name = trimmed(entry.substr(0, equals));
        if (equals != std::string_view::npos) {
            ParameterInfo info;
            info.hard = shareWeights;
            const Result<Value> weight = blaming(share.name, parseValue(info, entry.substr(equals + 1)));
            TRY(weight);
            share.weight = std::get<float>(*weight);
        }
    }
    return shares;
}

std::string formatShares(std::span<const MaterialShare> shares) {
    std::vector<std::string> entries;
    for (const MaterialShare& share : shares) {
        entries.push_back(shares.size() == 1 && share.weight == 1 ? share.name
                                                                  : share.name + "=" + formatNumber(share.weight));
    }
    return join(entries, "; ");
}

std::vector<MaterialShare> sharesOf(const Part& part) {
    Result<std::vector<MaterialShare>> shares = parseShares(part.material.shares);
    return shares ? std::move(*shares) : std::vector<MaterialShare>();
}

bool canWear(Skin skin, MaterialKind kind) {
    return skin == Skin::Mesh || skin == Skin::None || (skin == Skin::Cards) == (kind == MaterialKind::Foliage);
}

Status checkMix(const PlantSpec& plant, const Part& part) {
    constexpr std::size_t mostShares = 3 * limits::materials;
    const Result<std::vector<MaterialShare>> shares = parseShares(part.material.shares);
    TRY(shares);
    if (shares->size() > mostShares) {
        return Error::badInput(
            fill(translate("coppice", "the limit is %1 entries in a mix"), {std::to_string(mostShares)}));
    }
    for (const MaterialShare& share : *shares) {
        const std::optional<MaterialId> material = findMaterial(plant, share.name);
        if (!material) {
            return noSuchMaterial(plant, share.name);
        }
        if (!canWear(part.skin, material->kind)) {
            return cannotWear(plant, part, *material);
        }
    }
    return {};
}

void dropUnwearable(const PlantSpec& plant, Part& part) {
    std::vector<MaterialShare> shares = sharesOf(part);
    const std::size_t dropped = std::erase_if(shares, [&](const MaterialShare& share) {
        const std::optional<MaterialId> material = findMaterial(plant, share.name);
        return !material || !canWear(part.skin, material->kind);
    });
    if (dropped > 0) {
        part.material.shares = formatShares(shares);
    }
}

Status wear(const PlantSpec& plant, Part& part, MaterialId material, bool mixesIn) {
    std::vector<MaterialShare> shares;
    if (mixesIn) {
        for (const WornMaterial& worn : materialsWornBy(plant, part)) {
            shares.push_back({nameOf(plant, worn.material), worn.weight});
        }
    }
    const std::string name = nameOf(plant, material);
    if (std::ranges::count(shares, name, &MaterialShare::name) == 0) {
        shares.push_back({name});
    }
    Part dressed = part;
    dressed.material.shares = formatShares(shares);
    TRY(checkMix(plant, dressed));
    part = std::move(dressed);
    return {};
}

std::vector<WornMaterial> materialsWornBy(const PlantSpec& plant, const Part& part) {
    std::vector<WornMaterial> worn;
    for (const MaterialShare& share : sharesOf(part)) {
        const std::optional<MaterialId> material = findMaterial(plant, share.name);
        if (material && share.weight > 0 && canWear(part.skin, material->kind)) {
            worn.push_back({*material, share.weight});
        }
    }
    if (worn.empty() && (part.skin == Skin::Wood || part.skin == Skin::Cards)) {
        worn.push_back({{part.skin == Skin::Wood ? MaterialKind::Bark : MaterialKind::Foliage}});
    }
    return worn;
}

float cardLengthOf(const PlantSpec& plant, const Part& part) {
    if (part.skin != Skin::Cards) {
        return 0;
    }
    float longest = 0;
    for (const WornMaterial& worn : materialsWornBy(plant, part)) {
        longest = std::max(longest, plant.foliages[worn.material.index].cardLength());
    }
    return longest;
}

std::vector<float> cardLengthsOf(const PlantSpec& plant) {
    std::vector<float> lengths(plant.parts.size());
    std::ranges::transform(plant.parts, lengths.begin(), [&](const Part& part) { return cardLengthOf(plant, part); });
    return lengths;
}

float longestCardOf(const PlantSpec& plant) {
    float longest = 0;
    for (const Part& part : plant.parts) {
        longest = std::max(longest, cardLengthOf(plant, part));
    }
    return longest > 0 ? longest : plant.foliages.front().cardLength();
}

} // namespace coppice
