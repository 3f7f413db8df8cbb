#include "engine/base/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace shufflescope {

void useLanguage(const QString& code) {
    QCoreApplication* application = QCoreApplication::instance();
    qDeleteAll(application->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    const QLocale locale(code.isEmpty() ? QLocale::system().uiLanguages().value(0) : code);
    if (locale.language() != QLocale::Chinese || locale.script() != QLocale::TraditionalHanScript)
        return;
    // Qt's own file has the words of the standard dialogs.
    for (const QString& file : {QString(":/translations/zh_TW"),
                                QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_zh_TW"})
        if (auto* translator = new QTranslator(application); translator->load(file))
            QCoreApplication::installTranslator(translator);
}

} // namespace shufflescope
