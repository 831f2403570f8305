// GBK, which Excel, WPS and zip programs write on Chinese Windows.
#pragma once

#include <QString>

namespace importers {

QString fromGbk(QByteArrayView bytes);
// What fromGbk does where Qt has no ICU, as on Windows and in the server build. It lacks GB18030's codes of
// four bytes, which GBK does not have.
QString fromGbkByTable(QByteArrayView bytes);

} // namespace importers
