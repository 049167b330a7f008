#pragma once

#include "core/base/parameter.h"
#include "core/weather/environment.h"

#include <QObject>
#include <QUndoStack>

namespace coppice {

/// What is being edited, with its file and its history. Every change goes through it, and views only observe.
class Document : public QObject {
    Q_OBJECT

public:
    /// Takes what a file held as one undo step, unless there are unsaved edits and `mayReplaceEdits` says no. False if
    /// nothing was taken.
    using Reload = std::function<bool(const std::function<bool()>& mayReplaceEdits)>;
    using Write = std::function<Status(const QString& path)>;

    [[nodiscard]] virtual QString name() const = 0;
    /// Empty until it has a file of its own.
    [[nodiscard]] const QString& filePath() const { return m_filePath; }
    /// What to call the files that are made from it.
    [[nodiscard]] QString fileStem() const;
    [[nodiscard]] bool isModified() const { return !m_history.isClean(); }
    QUndoStack& history() { return m_history; }

    virtual Status saveAs(const QString& filePath) = 0;
    /// A job for any thread, which reads `path` again.
    virtual std::function<Result<Reload>()> readerOf(const QString& path) = 0;
    /// A job for any thread, which writes the contents as they are now.
    [[nodiscard]] virtual Write writerOfCopy() const = 0;

    /// Changes to one parameter merge into one step until `finishGesture`.
    virtual void setParameter(const Parameter& parameter, const Value& value) = 0;
    void finishGesture();

    [[nodiscard]] virtual const Environment& environment() const = 0;
    [[nodiscard]] virtual float age() const = 0;
    /// These merge too, while they share a title.
    virtual void editEnvironment(const QString& title, const std::function<void(Environment&)>& change) = 0;
    virtual void setAge(const QString& title, float age) = 0;

signals:
    /// Comes before `changed` when another plant or forest takes the old one's place.
    void replaced();
    void changed();
    void gestureFinished();
    void filePathChanged();

protected:
    void setFilePath(const QString& filePath);
    [[nodiscard]] int gesture() const { return m_gesture; }

private:
    QString m_filePath;
    QUndoStack m_history;
    int m_gesture = 0;
};

/// A document whose contents are one value. document.cpp instantiates it.
template <class Spec>
class SpecDocument : public Document {
public:
    /// As it was opened, which a parameter's reset goes back to.
    [[nodiscard]] const Spec& opened() const { return m_opened; }

    /// Starts afresh, and forgets the history.
    void replace(Spec spec, const QString& filePath);

    /// One undo step named `title`. If `change` fails or changes nothing, the document stays as it was.
    Status edit(const QString& title, const std::function<Status(Spec&)>& change);
    /// The changes of a drag, or of typing, that share a title merge into one step until `finishGesture`.
    void editInGesture(const QString& title, const std::function<void(Spec&)>& change);

    /// `stamp` adds to each save what is no edit, such as where the camera is.
    void setStamp(std::function<void(Spec&)> stamp) { m_stamp = std::move(stamp); }

    [[nodiscard]] QString name() const override;
    Status saveAs(const QString& filePath) override;
    std::function<Result<Reload>()> readerOf(const QString& path) override;
    [[nodiscard]] Write writerOfCopy() const override;
    [[nodiscard]] const Environment& environment() const override { return m_spec.environment; }
    [[nodiscard]] float age() const override { return m_spec.age; }
    void editEnvironment(const QString& title, const std::function<void(Environment&)>& change) override;
    void setAge(const QString& title, float age) override;

protected:
    using Load = Result<Spec> (*)(const QString& path);
    using Save = Status (*)(const Spec& spec, const QString& path);

    SpecDocument(Load load, Save save) : m_load(load), m_save(save) {}

    [[nodiscard]] const Spec& spec() const { return m_spec; }
    /// Steps of one gesture merge if they share a `subject` that is not empty.
    void push(const QString& title, Spec edited, std::string subject);

private:
    class Edit;

    Load m_load;
    Save m_save;
    Spec m_spec;
    Spec m_opened;
    Spec m_onDisk;
    std::function<void(Spec&)> m_stamp = [](Spec&) {};
};

} // namespace coppice
