#include "ui/style/preferences.h"

#include "engine/base/language.h"
#include "ui/style/theme.h"

#include <QApplication>
#include <QPalette>
#include <QSettings>

namespace shufflescope::preferences {

QString theme() {
    return QSettings().value("theme").toString();
}

void setTheme(const QString& name) {
    QSettings().setValue("theme", name);
}

QString language() {
    return QSettings().value("language").toString();
}

void setLanguage(const QString& code) {
    QSettings().setValue("language", code);
}

bool reducedMotion() {
    return QSettings().value("reducedMotion").toBool();
}

void setReducedMotion(bool reduced) {
    QSettings().setValue("reducedMotion", reduced);
}

QStringList finishedLessons() {
    return QSettings().value("finishedLessons").toStringList();
}

void finishLesson(const QString& id) {
    if (const QStringList finished = finishedLessons(); !finished.contains(id))
        QSettings().setValue("finishedLessons", finished + QStringList{id});
}

bool takeFirstStart() {
    QSettings settings;
    const bool first = !settings.contains("started");
    settings.setValue("started", true);
    return first;
}

void apply() {
    // Only the palette from before our own shows what the system prefers.
    static const bool systemIsDark = QApplication::palette().window().color().lightness() < 128;
    applyTheme((theme().isEmpty() ? systemIsDark : theme() == "dark") ? darkTheme() : lightTheme());
    useLanguage(language());
}

} // namespace shufflescope::preferences
