#pragma once

#include "tests/support/files.h"

#include <QCoreApplication>
#include <QJsonDocument>
#include <QProcess>
#include <QTemporaryDir>

namespace coppice::test {

/// Runs the real program, with no display, in a folder of its own.
class CommandRunner {
protected:
    struct Outcome {
        int status;
        QByteArray output;
        QString errors;
    };

    Outcome run(const QStringList& arguments, const QStringList& variables = {}) {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) {
            environment.remove(name);
        }
        for (const QString& variable : variables) {
            environment.insert(variable.section('=', 0, 0), variable.section('=', 1));
        }
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(m_folder.path());
        process.start(QCoreApplication::applicationDirPath() + "/coppice", arguments);
        const bool ended = process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit;
        return {ended ? process.exitCode() : -1, process.readAllStandardOutput(),
                QString::fromUtf8(process.readAllStandardError())};
    }

    Outcome run(const QString& line, const QStringList& variables = {}) { return run(line.split(' '), variables); }
    QJsonDocument json(const QString& line) { return QJsonDocument::fromJson(run(line).output); }
    QByteArray file(const QString& name) { return contentsOf(m_folder.filePath(name)); }

    QTemporaryDir m_folder;
};

} // namespace coppice::test
