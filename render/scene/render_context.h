#pragma once

#include "render/scene/gpu_store.h"

namespace coppice {

/// What all passes share.
struct RenderContext {
    gpu::Device device;
    gpu::Bindings bindings{device};
    GpuStore store{device, bindings};
};

} // namespace coppice
