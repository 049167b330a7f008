#include "app/documents/source_watch.h"

#include "core/forest/forest_parameters.h"
#include "core/plant/spec/plant_parameters.h"

namespace coppice {

QStringList linksOf(PlantSpec plant) {
    plant.exporting.file.clear(); // That one is written.
    QStringList links;
    changeImagePaths(plant, [&](const std::string& path) {
        links << QString::fromStdString(path);
        return path;
    });
    return links;
}

QStringList linksOf(ForestSpec forest) {
    QStringList links;
    changeFilePaths(forest, [&](const std::string& path) {
        links << QString::fromStdString(path);
        return path;
    });
    return links;
}

SourceWatch::SourceWatch() {
    connect(&m_files, &FileWatch::changed, this, [this] {
        relist();
        emit changed();
    });
}

void SourceWatch::follow(QStringList links, Lister list) {
    // What is built into the program never changes.
    links.removeIf([](const QString& path) { return path.isEmpty() || path.startsWith(':'); });
    links.removeDuplicates();
    m_list = std::move(list);
    if (links == m_links) {
        return;
    }
    m_links = std::move(links);
    ++m_version;
    m_files.keepWatching(m_links);
    relist();
}

void SourceWatch::relist() {
    m_thread.post([this, list = m_list, version = m_version] {
        QMetaObject::invokeMethod(this, [this, version, listed = list()] {
            if (version != m_version) {
                return;
            }
            QStringList paths = m_links + listed;
            paths.removeDuplicates();
            m_files.keepWatching(paths);
        });
    });
}

} // namespace coppice
