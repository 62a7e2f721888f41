#include "core/io/tables/table_size.h"

#include "core/base/limits.h"
#include "core/base/tr.h"

namespace lw::io {

bool TableSize::fits(double times) const {
    return times * double(rows) <= limits::tableRows && times * double(cells) <= limits::tableCells;
}

void TableSize::check(const QString& file, qint64 line) const {
    if (!fits()) {
        throw Error({file, line},
                    Tr::tr("the table has more than the limit of %1 rows or %2 values. Split it into several files.")
                        .arg(QString::number(limits::tableRows), QString::number(limits::tableCells)));
    }
}

} // namespace lw::io
