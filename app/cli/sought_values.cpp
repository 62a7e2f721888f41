#include "app/cli/sought_values.h"

#include <QFileInfo>

namespace lw::cli {
namespace {

/// Returns whether the condition can hold although these terms do not.
bool canHoldWithout(const lists::Condition& condition, const QStringList& terms) {
    const auto canHold = [&](const lists::Condition& part) { return canHoldWithout(part, terms); };
    switch (condition.kind) {
    case lists::Condition::Kind::Term:
        return !terms.contains(condition.term.typed);
    case lists::Condition::Kind::All:
        return std::ranges::all_of(condition.parts, canHold);
    case lists::Condition::Kind::Any:
        return std::ranges::any_of(condition.parts, canHold);
    default:
        return true;
    }
}

} // namespace

SoughtValues::SoughtValues(const Invocation& invocation) {
    if (invocation.settings.value("fail-on-findings").toBool()) {
        m_filter = lists::parseFilter(invocation.filterText());
        seek(m_filter);
    }
}

void SoughtValues::seek(const lists::Condition& condition) {
    if (const lists::Term& term = condition.term; lists::namesValue(term)) {
        const lists::Column column{term.field, term.field};
        m_unseen.push_back({term, lists::TermMatcher(term, term.field.isEmpty() ? nullptr : &column)});
    } else if (condition.kind != lists::Condition::Kind::Not) {
        std::ranges::for_each(condition.parts, [&](const lists::Condition& part) { seek(part); });
    }
}

bool SoughtValues::Sought::isAbout(std::string_view field) {
    auto known = fields.find(field);
    if (known == fields.end()) {
        const QString name = rules::toQString(field);
        const bool isNamed = !term.field.startsWith(lists::Column::ownPrefix, Qt::CaseInsensitive) &&
                             lists::findField({{name, "record." + name}}, term.field) >= 0;
        // These two columns of the list are made of the values of any field.
        const bool isAboutAll =
            term.field.isEmpty() ||
            lists::findField({{"records", Tr::tr("Records")}, {"remark", Tr::tr("Remark")}}, term.field) >= 0;
        known = fields.emplace(field, isAboutAll || isNamed).first;
    }
    return known->second;
}

bool SoughtValues::Sought::isAboutFile() const {
    return lists::findField({{"file", Tr::tr("File")}}, term.field) >= 0;
}

void SoughtValues::seeFile(const QString& path) {
    if (!m_unseen.empty() && path != m_lastFile) {
        m_lastFile = path;
        const std::string name = QFileInfo(path).fileName().toStdString();
        std::erase_if(m_unseen, [&](Sought& sought) {
            return sought.isAboutFile() && sought.matcher.matches(std::string_view(name));
        });
    }
}

void SoughtValues::seeIn(const rules::Records& records) {
    for (const rules::RecordPointer& record : records) {
        seeFile(record->file);
        for (std::size_t field = 0; field < record->fields.size() && !m_unseen.empty(); ++field) {
            std::erase_if(m_unseen, [&](Sought& sought) {
                return sought.isAbout(record->fields.name(field)) &&
                       sought.matcher.matches(record->fields.value(field));
            });
        }
    }
}

void SoughtValues::seeIn(const rules::DataTable& table) {
    const bool seeksFile = std::ranges::any_of(m_unseen, &Sought::isAboutFile);
    for (std::size_t row = 0; seeksFile && row < table.rowCount(); ++row) {
        seeFile(table.locationOf(row).file);
    }
    for (const QString& field : table.fields()) {
        std::erase_if(m_unseen, [&](Sought& sought) {
            if (!sought.isAbout(field.toStdString())) {
                return false;
            }
            const rules::DataColumn& column = table.column(field);
            return std::ranges::any_of(std::views::iota(std::size_t(0), table.rowCount()),
                                       [&](std::size_t row) { return sought.matcher.matches(column.text(row)); });
        });
    }
}

QStringList SoughtValues::verify(const rules::Program& program) const {
    QStringList absent;
    for (const Sought& sought : m_unseen) {
        const auto hasItInName = [&](const rules::Rule& rule) {
            return sought.term.field.isEmpty() && rule.id.contains(sought.term.value, Qt::CaseInsensitive);
        };
        // Otherwise the term is about a column of the list itself, such as the line.
        const bool isAboutData =
            sought.isAboutFile() || std::ranges::count(sought.fields | std::views::values, true) > 0;
        if (isAboutData && std::ranges::none_of(program.specification().rules, hasItInName)) {
            absent << sought.term.typed;
        }
    }
    if (!canHoldWithout(m_filter, absent)) {
        throw Error(Tr::tr("The filter leaves out every finding, but no record of the data meets its term %1. "
                           "Correct the filter.")
                        .arg(absent.first()));
    }
    return mapped(absent, [](const QString& term) {
        return Tr::tr("Warning: %1").arg(Tr::tr("No record of the data meets the term %1.").arg(term));
    });
}

} // namespace lw::cli
