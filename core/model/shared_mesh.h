#pragma once

#include "core/model/mesh.h"

#include <memory>

namespace coppice {

/// A mesh that its copies share until one of them is edited.
class SharedMesh {
public:
    SharedMesh(Mesh mesh = {}) : m_own(std::make_shared<Mesh>(std::move(mesh))) {}

    /// `mesh` is a member of `owner`, which it keeps alive.
    SharedMesh(const std::shared_ptr<const void>& owner, const Mesh& mesh) : m_borrowed(owner, &mesh) {}

    const Mesh& operator*() const { return m_own ? *m_own : *m_borrowed; }
    const Mesh* operator->() const { return &**this; }
    operator const Mesh&() const { return **this; }

    Mesh& edit() {
        if (m_own.use_count() != 1) {
            *this = Mesh(**this);
        }
        return *m_own;
    }

private:
    std::shared_ptr<Mesh> m_own;
    std::shared_ptr<const Mesh> m_borrowed;
};

} // namespace coppice
