#include "app/documents/document.h"

#include "app/documents/plant_document.h" // Clang wants its extern template before the instantiation.
#include "core/forest/forest_spec.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace coppice {

QString Document::fileStem() const {
    const QString stem = m_filePath.isEmpty() ? name().toLower().replace(QRegularExpression(R"([\s./\\:*?"<>|]+)"), "-")
                                              : QFileInfo(m_filePath).completeBaseName();
    return stem.isEmpty() ? tr("untitled") : stem;
}

void Document::finishGesture() {
    ++m_gesture;
    emit gestureFinished();
}

void Document::setFilePath(const QString& filePath) {
    m_filePath = filePath;
    emit filePathChanged();
}

/// Swaps the whole value, which is small beside what is built from it, so that no edit needs an inverse of its own.
template <class Spec>
class SpecDocument<Spec>::Edit final : public QUndoCommand {
public:
    Edit(SpecDocument& document, const QString& title, Spec other, std::string subject)
        : QUndoCommand(title), m_document(document), m_other(std::move(other)), m_subject(std::move(subject)),
          m_gesture(document.gesture()) {}

    void undo() override { redo(); }
    void redo() override {
        std::swap(m_document.m_spec, m_other);
        emit m_document.changed();
    }

    [[nodiscard]] int id() const override { return m_subject.empty() ? -1 : 0; }
    bool mergeWith(const QUndoCommand* later) override {
        const auto& next = *static_cast<const Edit*>(later);
        if (next.m_gesture != m_gesture || next.m_subject != m_subject) {
            return false;
        }
        setObsolete(m_other == m_document.m_spec);
        return true;
    }

private:
    SpecDocument& m_document;
    Spec m_other;
    std::string m_subject;
    int m_gesture;
};

template <class Spec>
void SpecDocument<Spec>::replace(Spec spec, const QString& filePath) {
    history().clear();
    history().setClean(); // Clearing an empty history leaves it as it was, and a recovered document's is not clean.
    m_onDisk = m_opened = m_spec = std::move(spec);
    QSignalBlocker quiet(this);
    setFilePath(filePath); // First, since views look for the files beside it.
    quiet.unblock();
    emit replaced();
    emit changed();
    emit filePathChanged();
}

template <class Spec>
void SpecDocument<Spec>::push(const QString& title, Spec edited, std::string subject) {
    if (edited != m_spec) {
        history().push(new Edit(*this, title, std::move(edited), std::move(subject)));
    }
}

template <class Spec>
Status SpecDocument<Spec>::edit(const QString& title, const std::function<Status(Spec&)>& change) {
    Spec edited = m_spec;
    Status outcome = change(edited);
    if (outcome) {
        push(title, std::move(edited), {});
    }
    return outcome;
}

template <class Spec>
void SpecDocument<Spec>::editInGesture(const QString& title, const std::function<void(Spec&)>& change) {
    Spec edited = m_spec;
    change(edited);
    push(title, std::move(edited), title.toStdString());
}

template <class Spec>
QString SpecDocument<Spec>::name() const {
    return QString::fromStdString(m_spec.name);
}

template <class Spec>
Status SpecDocument<Spec>::saveAs(const QString& filePath) {
    // Exports are named after their plant, and in an engine every new one would be called the same.
    Spec named = m_spec;
    const QString stem = QFileInfo(filePath).completeBaseName().simplified();
    if ((named.name == "New tree" || named.name == "New forest") && this->filePath().isEmpty() && !stem.isEmpty()) {
        named.name = (stem.left(1).toUpper() + stem.mid(1)).toStdString();
    }
    Spec stamped = named;
    m_stamp(stamped);
    Status saved = m_save(stamped, filePath);
    if (saved) {
        push(tr("Rename"), std::move(named), {});
        m_onDisk = std::move(stamped);
        history().setClean();
        setFilePath(filePath);
    }
    return saved;
}

template <class Spec>
std::function<Result<Document::Reload>()> SpecDocument<Spec>::readerOf(const QString& path) {
    return [this, path, load = m_load]() -> Result<Reload> {
        Result<Spec> read = load(path);
        if (!read) {
            return read.error();
        }
        return Reload([this, path, stored = std::move(*read)](const std::function<bool()>& mayReplaceEdits) {
            if (std::exchange(m_onDisk, stored) == stored) {
                return true;
            }
            if (isModified() && stored != m_spec && !mayReplaceEdits()) {
                history().resetClean(); // No step of the history is what the file holds.
                return false;
            }
            push(tr("Reload"), stored, {});
            finishGesture();
            if (path == filePath()) {
                history().setClean();
            }
            return true;
        });
    };
}

template <class Spec>
Document::Write SpecDocument<Spec>::writerOfCopy() const {
    return [copy = m_spec, save = m_save](const QString& path) { return save(copy, path); };
}

template <class Spec>
void SpecDocument<Spec>::editEnvironment(const QString& title, const std::function<void(Environment&)>& change) {
    editInGesture(title, [&](Spec& edited) { change(edited.environment); });
}

template <class Spec>
void SpecDocument<Spec>::setAge(const QString& title, float age) {
    editInGesture(title, [age](Spec& edited) { edited.age = age; });
}

template class SpecDocument<PlantSpec>;
template class SpecDocument<ForestSpec>;

} // namespace coppice
