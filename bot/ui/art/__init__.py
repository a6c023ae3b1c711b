"""The pictures: public values in, PNG or GIF out. They hold no sentences, so suit any language."""

from bot.ui.art.charts import rating_chart, recap_chart
from bot.ui.art.steps import table, warm_up

__all__ = ["rating_chart", "recap_chart", "table", "warm_up"]
