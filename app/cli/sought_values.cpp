#include "app/cli/sought_values.h"

namespace lw::cli {

SoughtValues::SoughtValues(const Invocation& invocation) {
    if (invocation.settings.value("fail-on-findings").toBool()) {
        seek(lists::parseFilter(invocation.filterText()));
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
        known =
            fields.emplace(field, term.field.isEmpty() || lists::findField({{name, "record." + name}}, term.field) >= 0)
                .first;
    }
    return known->second;
}

void SoughtValues::seeIn(const rules::Records& records) {
    for (const rules::RecordPointer& record : records) {
        for (std::size_t field = 0; field < record->fields.size() && !m_unseen.empty(); ++field) {
            std::erase_if(m_unseen, [&](Sought& sought) {
                return sought.isAbout(record->fields.name(field)) &&
                       sought.matcher.matches(record->fields.value(field));
            });
        }
    }
}

void SoughtValues::seeIn(const rules::DataTable& table) {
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

void SoughtValues::throwIfOneIsAbsent(const rules::Program& program) const {
    for (const Sought& sought : m_unseen) {
        const auto hasItInName = [&](const rules::Rule& rule) {
            return sought.term.field.isEmpty() && rule.id.contains(sought.term.value, Qt::CaseInsensitive);
        };
        // Otherwise the term is about a column of the list itself, such as the line.
        const bool isAboutData = std::ranges::count(sought.fields | std::views::values, true) > 0;
        if (isAboutData && std::ranges::none_of(program.specification().rules, hasItInName)) {
            throw Error(Tr::tr("The filter leaves out every finding, but no record of the data meets its term %1. "
                               "Correct the filter.")
                            .arg(sought.term.typed));
        }
    }
}

} // namespace lw::cli
