#include "app/fonts.h"

#include <QDir>
#include <QFontDatabase>
#include <QGuiApplication>

namespace coppice {

void addBundledFonts() {
    const QDir folder(QCoreApplication::applicationDirPath() + "/../share/coppice/fonts");
    if (!folder.exists()) {
        return;
    }
    const bool hasOwn = !QFontDatabase::families().empty();
    QStringList families;
    for (const QFileInfo& file : folder.entryInfoList({"*.ttf"}, QDir::Files, QDir::Name)) {
        families << QFontDatabase::applicationFontFamilies(QFontDatabase::addApplicationFont(file.filePath()));
    }
    if (!hasOwn) {
        QGuiApplication::setFont(QFont(families, QGuiApplication::font().pointSize()));
    }
}

} // namespace coppice
