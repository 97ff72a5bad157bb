package table

import (
	"fmt"
	"strings"
	"testing"
)

func TestAnOpenQuotationMarkNeverSwallowsRows(t *testing.T) {
	for _, separator := range []string{"\t", ";", ","} {
		for _, row := range []string{`On|"An`, `"Go" now|Los`, `# a note|"open`, `On|"An" jetzt`} {
			for _, rest := range []string{"Off|Aus\nUp|Hoch", "Off|\"Aus\"\nUp|Hoch\n"} {
				text := strings.ReplaceAll("key|de\n"+row+"\n"+rest, "|", separator)
				if _, err := Parse(text, "key"); !strings.HasPrefix(fmt.Sprint(err), "line 2: a quotation mark is not closed") {
					t.Errorf("%q gave %v", text, err)
				}
			}
		}
	}
}

func TestACellInQuotesMayHaveSeveralLines(t *testing.T) {
	table, err := Parse("key,de\r\n\r\nOn,\"An,\r\n\"\"jetzt\"\"\"\r\nSize,5\" breit\r\n", "key")
	if err != nil {
		t.Fatal(err)
	}
	if len(table.Rows) != 2 || table.Rows[0].Cell("de") != "An,\n\"jetzt\"" || table.Rows[1].Cell("de") != `5" breit` {
		t.Errorf("the rows are %+v", table.Rows)
	}
}
