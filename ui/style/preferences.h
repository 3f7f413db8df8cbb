#pragma once

#include <QString>
#include <QStringList>

/// What the user has chosen in the View menu. It lasts between runs.
namespace shufflescope::preferences {

/// "light", "dark", or empty to follow the system.
QString theme();
void setTheme(const QString& name);

/// "en", "zh_TW", or empty to follow the system.
QString language();
void setLanguage(const QString& code);

bool reducedMotion();
void setReducedMotion(bool reduced);

QStringList finishedLessons();
void finishLesson(const QString& id);

/// True only the first time that it is ever called.
bool takeFirstStart();

/// Puts the theme and the language into force.
void apply();

} // namespace shufflescope::preferences
