#include "engine/base/error.h"

namespace shufflescope {

Error::Error(QString cause, Place place)
    : cause_(std::move(cause).trimmed()), place_(std::move(place)), utf8_(message().toStdString()) {}

QString Error::message() const {
    QString where = place_.file.isEmpty() ? QString::fromStdString(place_.jobKey) : place_.file;
    for (const std::size_t number : {place_.line, place_.column})
        if (number > 0)
            where += u':' + QString::number(number);
    return where.isEmpty() ? cause_ : where + ": " + cause_;
}

Error settingError(std::string jobKey, QString cause, std::string jobWord) {
    return Error(std::move(cause), {.jobKey = std::move(jobKey), .jobWord = std::move(jobWord)});
}

} // namespace shufflescope
