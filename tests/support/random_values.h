#pragma once

#include "core/base/random.h"
#include "core/base/schema.h"

namespace coppice::test {

/// From the slider's range, often at an end. Text keeps its default.
Value randomValue(const ParameterInfo& info, Random& random);

template <class Owner>
void randomise(const Schema<Owner>& schema, Owner& owner, Random& random) {
    for (const Section<Owner>& section : schema) {
        for (const Field<Owner>& field : section.fields) {
            field.set(owner, randomValue(field.info, random));
        }
    }
}

} // namespace coppice::test
