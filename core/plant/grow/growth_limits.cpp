#include "core/plant/grow/growth_limits.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/plant/grow/grow.h"

namespace coppice {
namespace {

std::string blame(const Part& part) {
    return fill(translate("coppice", "lower the count, density or forks of the part %1"), {inQuotes(part.name)});
}

} // namespace

Error tooManyBranchesIn(const Part& part) {
    return Error::badInput(fill(translate("coppice", "the plant would pass the limit of %1 million branches; %2"),
                                {std::to_string(limits::branches / 1'000'000), blame(part)}));
}

Error tooManyTrianglesIn(const Part& part) {
    return tooManyTriangles(blame(part));
}

} // namespace coppice
