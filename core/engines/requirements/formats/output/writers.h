#pragma once

#include "core/engines/requirements/formats/output/export.h"

/// The writers that the table in export.cpp lists, each in the file of its format. All throw Error.
namespace lw::requirements {

void writeResultTable(const QString& path, const Export& results, const Progress& progress);
void writeOpenReq(const QString& path, const Export& results, const Progress& progress);
void writeGraphMl(const QString& path, const Export& results, const Progress& progress);
void writeReqIf(const QString& path, const Export& results, const Progress& progress);

} // namespace lw::requirements
