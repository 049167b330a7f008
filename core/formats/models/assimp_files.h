#pragma once

#include "core/formats/models/format_readers.h"

#include <QDir>
#include <assimp/IOSystem.hpp>

#include <optional>

namespace coppice {

/// Opens a model for Assimp, finds the material libraries that an OBJ file names, and notes those that are nowhere.
class AssimpFiles : public Assimp::IOSystem {
public:
    AssimpFiles(const QString& model, ModelReading& reading);

    bool Exists(const char* path) const override;
    [[nodiscard]] char getOsSeparator() const override { return '/'; }
    Assimp::IOStream* Open(const char* path, const char* mode) override;
    void Close(Assimp::IOStream* stream) override;

    /// None if one was found after all: Assimp tries several names.
    [[nodiscard]] std::optional<FilePart> lostLibrary() const { return m_hasLibrary ? std::nullopt : m_lost; }

private:
    QString m_model;
    QDir m_folder;
    ModelReading& m_reading;
    std::optional<FilePart> m_lost;
    bool m_hasLibrary = false;
};

} // namespace coppice
