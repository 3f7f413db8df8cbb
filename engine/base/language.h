#pragma once

#include <QString>

namespace shufflescope {

/// Shows all later text in this language: "en", "zh_TW", or the system's if it is empty.
void useLanguage(const QString& code);

} // namespace shufflescope
