#include "engine/job/uri.h"

#include <QRegularExpression>

namespace shufflescope {

QString withoutFileScheme(const QString& path) {
    // On Windows, the slash before the drive goes too.
    static const QRegularExpression local(
        R"(^file:(?://(?:localhost)?|(?!//))(?=/)(?:/(?=[a-z]:/))?([^*?[{]+)$)",
        QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = local.match(path);
    return match.hasMatch() ? match.captured(1) : path;
}

bool isUri(const QString& path) {
    // A single letter is a drive.
    static const QRegularExpression scheme("^[A-Za-z][A-Za-z0-9+.-]+:/");
    return scheme.match(withoutFileScheme(path)).hasMatch();
}

} // namespace shufflescope
