"""What pandas has and this does not, with any advice."""

_FILES = "Save the data as CSV, and use `pd.read_csv`."

METHODS = {
    "Use `.to_csv(...)`.": """to_clipboard to_excel to_feather to_hdf to_iceberg to_json to_latex to_markdown to_orc to_parquet
        to_pickle to_sql to_stata to_xarray to_xml""".split(),
    "Round with `.round(...)`, or set the option `display.float_format`.": ["style"],
    "Times here have no zone.": ["tz_convert", "tz_localize"],
    "": """asof at_time attrs between_time case_when combine compare convert_dtypes flags from_arrow list memory_usage nbytes set_flags
        sparse struct to_records""".split(),
}

FUNCTIONS = {
    _FILES: """ExcelFile ExcelWriter HDFStore json_normalize read_clipboard read_excel read_feather read_fwf read_hdf read_html
        read_iceberg read_json read_orc read_parquet read_pickle read_sas read_spss read_sql read_sql_query read_sql_table read_stata
        read_xml to_pickle""".split(),
    'Use "float64" for numbers with missing values, and "str" for text.': """ArrowDtype BooleanDtype Float32Dtype Float64Dtype Int16Dtype
        Int32Dtype Int64Dtype Int8Dtype SparseDtype StringDtype UInt16Dtype UInt32Dtype UInt64Dtype UInt8Dtype array arrays""".split(),
    "Use `pd.date_range` and `pd.Timedelta`.": "DatetimeTZDtype PeriodDtype bdate_range infer_freq timedelta_range".split(),
    "Offsets are in `pd.offsets`.": ["tseries"],
    "": """Flags IntervalDtype col compat core describe_option errors eval from_dummies interval_range io lreshape merge_asof merge_ordered
        set_eng_float_format show_versions test testing util wide_to_long""".split(),
}
