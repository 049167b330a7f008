#include "app/documents/autosave.h"

#include "app/documents/recovery_copy.h"
#include "app/labels.h"

namespace coppice {
namespace {

constexpr std::chrono::seconds autosaveDelay(3);

} // namespace

Autosave::Autosave(Document& document, QString extension) : m_document(document), m_extension(std::move(extension)) {
    m_delay.setSingleShot(true);
    m_delay.setInterval(autosaveDelay);
    connect(&m_delay, &QTimer::timeout, this, &Autosave::write);
    connect(&document, &Document::changed, this, &Autosave::follow);
    connect(&document.history(), &QUndoStack::cleanChanged, this, &Autosave::follow);
}

void Autosave::takeOver(std::shared_ptr<RecoveryCopy> copy) {
    copy->discardWhenDropped();
    m_copy = std::move(copy);
}

void Autosave::follow() {
    if (!m_document.isModified()) {
        m_delay.stop();
        m_copy.reset();
    } else if (!m_delay.isActive()) { // Not begun again, or steady work would put the copy off for ever.
        m_delay.start();
    }
}

void Autosave::write() {
    if (!m_copy) {
        m_copy = RecoveryCopy::create(m_extension);
    }
    m_thread.post([this, copy = m_copy, origin = RecoveryCopy::Origin{m_document.filePath(), m_document.name()},
                   contents = m_document.writerOfCopy()] {
        QMetaObject::invokeMethod(this, [this, written = copy->write(origin, contents)] {
            if (!written) {
                follow(); // To try again.
            }
            if (!std::exchange(m_isFailing, !written) && !written) {
                emit failed(messageOf(written.error()));
            }
        });
    });
}

} // namespace coppice
