// Runs one script for the editor: a CBOR request on standard input, and the answer on standard output.

#include "app/script_host/natives.h"
#include "core/base/limits.h"
#include "core/base/system/process.h"

#include <QCborMap>
#include <QCoreApplication>
#include <QFile>
#include <QJSEngine>
#include <QRegularExpression>

#include <atomic>
#include <chrono>
#include <thread>

using namespace Qt::StringLiterals;

namespace coppice {
namespace {

/// An empty answer means that the memory ran out.
[[noreturn]] void answer(const QCborMap& map) {
    static std::atomic_flag hasAnswered;
    while (hasAnswered.test_and_set()) {
        std::this_thread::sleep_for(std::chrono::seconds(1)); // The other thread is about to end the process.
    }
    const QByteArray bytes = (hasOutgrown(limits::scriptBytes) ? QCborMap() : map).toCborValue().toCbor();
    std::fwrite(bytes.constData(), 1, static_cast<std::size_t>(bytes.size()), stdout);
    std::fflush(stdout);
    std::_Exit(0);
}

/// Ends the process when one run has had its time or its memory. A busy machine does not stretch processor time.
class Watchdog {
public:
    Watchdog() {
        std::thread([this] {
            while (processorTime().count() - m_started < limits::scriptSeconds && !hasOutgrown(limits::scriptBytes)) {
                std::this_thread::sleep_for(std::chrono::milliseconds(20));
            }
            answer({{u"isTooSlow"_s, true}});
        }).detach();
    }

    void restart() { m_started = processorTime().count(); }

private:
    std::atomic<double> m_started = processorTime().count();
};

/// Answers with the failure, if `result` is one. The library's `guarded` turns whatever is thrown into an object.
QJSValue checked(const QJSValue& result) {
    const QJSValue failure = result.isError() ? result : result.property("failure");
    if (!failure.isUndefined()) {
        // The innermost line that is the script's own, and not the library's.
        const QRegularExpressionMatch place =
            QRegularExpression("@file:script:(\\d+)").match(failure.property("stack").toString());
        const bool isOwn = failure.property("fileName").toString().endsWith("script");
        answer({{u"error"_s, failure.toString().left(500)},
                {u"line"_s, isOwn ? failure.property("lineNumber").toInt() : place.captured(1).toInt()}});
    }
    return result;
}

QString library() {
    QString text = "(function (natives, global) {\n";
    for (const char* name : {"helpers", "geometry", "three_stand_in", "tween", "mesh_job", "animation_job"}) {
        QFile file(QString(":/library/%1.js").arg(name));
        text += file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    }
    return text + "\nreturn {mesh: meshJob, animation: animationJob};\n})";
}

[[noreturn]] void serve(const QCborMap& request) {
    Watchdog watchdog;
    QJSEngine engine;
    Natives natives;
    natives.random = {static_cast<std::uint32_t>(request[u"z"_s].toInteger()),
                      static_cast<std::uint32_t>(request[u"w"_s].toInteger())};
    QJSEngine::setObjectOwnership(&natives, QJSEngine::CppOwnership);
    const QJSValue jobs = checked(
        checked(engine.evaluate(library(), "library")).call({engine.newQObject(&natives), engine.globalObject()}));
    QVariantMap given = request.toVariantMap();
    // The engine takes an empty buffer for a detached one.
    given.removeIf([](QVariantMap::iterator each) { return *each == QVariant(QByteArray()); });
    const QJSValue job = checked(jobs.property(request[u"job"_s].toString()).call({engine.toScriptValue(given)}));
    // On its first line, so that the lines keep their numbers.
    const QJSValue script =
        checked(engine.evaluate("(function () {" + request[u"script"_s].toString() + "\n})", "script"));

    QByteArray instances;
    QByteArray petals;
    for (qint64 frame = 0; frame < request[u"frames"_s].toInteger(1); ++frame) {
        watchdog.restart();
        const QJSValue poses = checked(job.property("run").call({script, static_cast<double>(frame)}));
        instances += poses.property("instances").toVariant().toByteArray();
        petals += poses.property("petals").toVariant().toByteArray();
    }
    watchdog.restart();
    QCborMap result = QCborMap::fromVariantMap(checked(job.property("finish").call()).toVariant().toMap());
    for (const auto& [key, flag, frames] :
         {std::tuple{u"instances"_s, u"movesInstances"_s, &instances}, {u"petals"_s, u"movesPetals"_s, &petals}}) {
        if (result[flag].toBool()) {
            result[key] = *frames;
        }
    }
    result[u"z"_s] = natives.random.z;
    result[u"w"_s] = natives.random.w;
    answer(result);
}

} // namespace
} // namespace coppice

int main(int argc, char** argv) {
    const coppice::PlainStreams streams;
#ifndef COPPICE_SANITIZED // A sanitizer's shadow memory alone is more.
    coppice::confineProcess(coppice::limits::scriptBytes);
#endif
    const QCoreApplication application(argc, argv);
    QFile input;
    if (!input.open(stdin, QIODevice::ReadOnly)) {
        return 1;
    }
    coppice::serve(QCborValue::fromCbor(input.readAll()).toMap());
}
