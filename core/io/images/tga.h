#pragma once

#include <QImage>

class QIODevice;

namespace coppice {

/// Reads grey and true-colour TGA. Qt's plugin takes neither compressed files nor those without the optional footer,
/// and most paint programs write one or the other.
class TgaReader {
public:
    /// `file` must outlive it.
    explicit TgaReader(QIODevice& file);

    [[nodiscard]] bool canRead() const;
    [[nodiscard]] QSize size() const;
    /// Null if the file is cut short.
    QImage read();

private:
    [[nodiscard]] int byte(int place) const { return static_cast<uchar>(m_header[place]); }

    QIODevice& m_file;
    QByteArray m_header;
};

} // namespace coppice
