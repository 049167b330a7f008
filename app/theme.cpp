#include "app/theme.h"

#include <QApplication>
#include <QFile>
#include <QPainter>
#include <QProxyStyle>
#include <QTimer>
#include <qapplicationstatic.h>

namespace coppice {
namespace {

using IconsByName = QHash<QString, QIcon>;
Q_APPLICATION_STATIC(IconsByName, iconsByName)

class EditorStyle final : public QProxyStyle {
public:
    EditorStyle() : QProxyStyle("Fusion") {}

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* extra) const override {
        switch (hint) {
        case SH_Slider_AbsoluteSetButtons:
            return Qt::LeftButton; // A click on the groove goes straight there.
        case SH_EtchDisabledText:
        case SH_DialogButtonBox_ButtonsHaveIcons:
        case SH_ItemView_ActivateItemOnSingleClick:
            return 0;
        default:
            return QProxyStyle::styleHint(hint, option, widget, extra);
        }
    }

    QPixmap generatedIconPixmap(QIcon::Mode mode, const QPixmap& pixmap,
                                const QStyleOption* /*option*/) const override {
        if (mode != QIcon::Disabled) {
            return pixmap; // Selection would tint the thumbnails.
        }
        QPixmap faded(pixmap.size());
        faded.setDevicePixelRatio(pixmap.devicePixelRatio());
        faded.fill(Qt::transparent);
        QPainter painter(&faded);
        painter.setOpacity(0.3);
        painter.drawPixmap(0, 0, pixmap);
        return faded;
    }
};

QPalette darkPalette() {
    QPalette palette(QColor(0x363a40), QColor(0x26292d));
    for (const QPalette::ColorRole role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, QColor(0xdde0e3));
        palette.setColor(QPalette::Disabled, role, QColor(0x6d737a));
    }
    palette.setColor(QPalette::Base, QColor(0x1c1e21));
    palette.setColor(QPalette::AlternateBase, QColor(0x222528));
    palette.setColor(QPalette::ToolTipBase, QColor(0x16181a));
    palette.setColor(QPalette::PlaceholderText, QColor(0x858b92));
    palette.setColor(QPalette::Highlight, QColor(0x44693a));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, QColor(0x86c06a));
    palette.setColor(QPalette::Disabled, QPalette::Link, QColor(0x4a4f55));
    return palette;
}

} // namespace

void applyTheme() {
    QApplication::setStyle(new EditorStyle);
    QApplication::setPalette(darkPalette());
    QApplication::setWindowIcon(icon("coppice"));
    if (QFile sheet(":/resources/theme.qss"); sheet.open(QIODevice::ReadOnly)) {
        qApp->setStyleSheet(QString::fromUtf8(sheet.readAll()));
    }
}

void noteSpinBoxGone() {
    static int gone = 0;
    if (++gone % 1000 == 0) {
        QTimer::singleShot(0, qApp, [] {
            QApplication::style()->unpolish(qApp);
            QApplication::style()->polish(qApp);
        });
    }
}

QIcon icon(const char* name) {
    // Each new icon would parse its file, and draw and cache its own pixmaps.
    QIcon& known = (*iconsByName)[name];
    if (known.isNull()) {
        known = QIcon(QString(":/resources/icons/%1.svg").arg(name));
    }
    return known;
}

} // namespace coppice
