#include "core/formats/models/assimp_files.h"

#include "core/formats/models/file_search.h"

#include <assimp/IOStream.hpp>

#include <memory>

namespace coppice {
namespace {

/// Qt opens long paths on Windows, which Assimp's own stream does not.
class AssimpStream : public Assimp::IOStream {
public:
    static IOStream* open(const QString& path) {
        auto stream = std::make_unique<AssimpStream>();
        stream->m_file.setFileName(path);
        return stream->m_file.open(QIODevice::ReadOnly) ? stream.release() : nullptr;
    }

    std::size_t Read(void* into, std::size_t size, std::size_t count) override {
        const qint64 bytes = m_file.read(static_cast<char*>(into), static_cast<qint64>(size * count));
        return bytes > 0 ? static_cast<std::size_t>(bytes) / size : 0;
    }
    aiReturn Seek(std::size_t offset, aiOrigin origin) override {
        const qint64 from = origin == aiOrigin_SET ? 0 : (origin == aiOrigin_CUR ? m_file.pos() : m_file.size());
        return m_file.seek(from + static_cast<qint64>(offset)) ? aiReturn_SUCCESS : aiReturn_FAILURE;
    }
    [[nodiscard]] std::size_t Tell() const override { return static_cast<std::size_t>(m_file.pos()); }
    [[nodiscard]] std::size_t FileSize() const override { return static_cast<std::size_t>(m_file.size()); }
    std::size_t Write(const void* /*from*/, std::size_t /*size*/, std::size_t /*count*/) override { return 0; }
    void Flush() override {}

private:
    QFile m_file;
};

} // namespace

AssimpFiles::AssimpFiles(const QString& model, ModelReading& reading)
    : m_model(QFileInfo(model).absoluteFilePath()), m_folder(QFileInfo(model).absoluteDir()), m_reading(reading) {}

bool AssimpFiles::Exists(const char* path) const {
    return QFileInfo(QString::fromUtf8(path)).isFile();
}

Assimp::IOStream* AssimpFiles::Open(const char* path, const char* /*mode*/) {
    const QString name = QString::fromUtf8(path);
    if (name == m_model) {
        return AssimpStream::open(name);
    }
    const FilePart found = findNamedFile(m_folder.relativeFilePath(name), m_folder, false);
    if (!QFileInfo(found.source).isFile()) {
        m_lost = m_lost ? m_lost : found;
        return nullptr;
    }
    m_reading.parts.push_back(found);
    m_hasLibrary = true;
    return AssimpStream::open(found.source);
}

void AssimpFiles::Close(Assimp::IOStream* stream) {
    delete stream;
}

} // namespace coppice
