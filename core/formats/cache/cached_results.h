#pragma once

#include "core/model/model.h"

#include "core/base/cancel.h"
#include <QByteArray>
#include <optional>

// Textures and models in `DiskCache::current`. With no cache, or with an empty key, nothing is found or kept.

namespace coppice {

/// An image in a file's format.
using EncodedImage = std::string;
/// They share their images as they did, and must all be `isCacheable`.
using ModelGroup = std::vector<Model>;

/// It is baked.
bool isCacheable(const Model& model);

/// `Value` is one of those two, `SurfaceMaps` or `TwigAtlas`.
template <class Value>
std::optional<Value> findCached(const QByteArray& key);
template <class Value>
void keepCached(const QByteArray& key, const Value& value);

/// What `make` gives after a cancellation is not kept.
template <class Make>
auto cachedOr(const QByteArray& key, const CancelToken& cancel, const Make& make) {
    std::optional value = findCached<decltype(make())>(key);
    if (!value) {
        value = make();
        keepCached(cancel.isCancelled() ? QByteArray() : key, *value);
    }
    return std::move(*value);
}

} // namespace coppice
